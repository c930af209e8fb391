#!/bin/sh
# `systemctl --user` for a machine where systemd does not run. It starts the command line that the real systemd reads from the unit.
unit=$HOME/.config/systemd/user/replayx.service
cd "$XDG_RUNTIME_DIR" || exit 1
[ "$1" = --user ] || exit 1
[ "$2" != "$(cat refused 2>/dev/null)" ] || { echo 'Access denied' >&2 && exit 1; }

stop() {
  [ ! -e pid ] || kill "$(cat pid)"
  while [ -e pid ]; do sleep 0.05; done
}

case $2 in
show)
  if [ -e pid ]; then echo ActiveState=active; elif grep -qsv '^0$' exit; then echo SubState=auto-restart; fi
  echo "FragmentPath=$(cat fragment 2>/dev/null)"
  ;;
enable) touch enabled ;;
disable) stop && rm -f enabled ;;
restart)
  stop
  SYSTEMD_LOG_LEVEL=debug systemd-analyze --user verify "$unit" >parsed 2>/dev/null
  # The command line is shown in the shell's quotes. `$$` becomes `$` only as it is run.
  line=$(sed -n 's/^\t*Command Line: //p' parsed | sed 's/\\\$\\\$/\\$/g')
  variables=$(sed -n 's/^\t*Environment: //p' parsed | sed "s/'/'\\\\''/g; s/.*/'&'/" | tr '\n' ' ')
  rm -f exit
  (
    eval "exec env -i HOME=\"\$HOME\" TMPDIR=\"\$TMPDIR\" $variables $line" &
    echo $! >pid
    wait $!
    echo $? >exit
    rm pid
  ) >>log 2>&1 </dev/null &
  until [ -e pid ] || [ -e exit ]; do sleep 0.05; done
  ;;
esac
