"""Runs a command where there is no network but loopback, and where no process outlives it. Linux only."""

import fcntl
import os
import socket
import struct
import sys

OWN_PROCESSES = ["unshare", "--pid", "--fork", "--kill-child", "--mount-proc"]
ISOLATED = [*OWN_PROCESSES, "--map-root-user", "--net", sys.executable, __file__]
_SET_FLAGS, _UP = 0x8914, 1


def is_isolated():
    return [name for _, name in socket.if_nameindex()] == ["lo"]


if __name__ == "__main__":
    with socket.socket() as handle:
        fcntl.ioctl(handle, _SET_FLAGS, struct.pack("16sh22x", b"lo", _UP))
    if not (child := os.fork()):
        os.execvp(sys.argv[1], sys.argv[1:])
    while (ended := os.wait())[0] != child:  # The first process of a namespace inherits every orphan.
        pass
    sys.exit(os.waitstatus_to_exitcode(ended[1]))
