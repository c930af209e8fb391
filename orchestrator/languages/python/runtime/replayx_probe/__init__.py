"""Probes that run inside the Python processes of a command. Only the spectrum needs more than the standard library."""
