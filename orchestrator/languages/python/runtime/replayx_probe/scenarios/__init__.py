"""The server that runs varied tests for the search for differences, inside the project's own runner."""
