"""The cable: runs a real shell and carries its input and output until the phone is unplugged."""

import os
import select

from . import files
from .programs import SHELL_PREAMBLE
from .state import emit

PLUG_CHECK_SECONDS = 0.1


def prepared(phone, commands):
    if b"/proc/" in commands or b"/sys/" in commands:
        files.lay_out_kernel_files(phone)
    return files.with_host_paths(phone, commands)


def start_shell(phone, arguments):
    """Returns its pid, its input and its output."""
    shell_reads, we_write = os.pipe()
    we_read, shell_writes = os.pipe()
    os.chdir(phone.root)
    pid = os.posix_spawn(
        "/bin/sh", ["sh", *arguments], {"PATH": phone.folder + "/bin"}, setsigdef=[13],  # SIGPIPE
        file_actions=[(os.POSIX_SPAWN_DUP2, shell_reads, 0), (os.POSIX_SPAWN_DUP2, shell_writes, 1),
                      (os.POSIX_SPAWN_DUP2, shell_writes, 2)])
    os.close(shell_reads)
    os.close(shell_writes)
    return pid, we_write, we_read


def run(phone, command, is_binary):
    """Runs `command`, or those on standard input, and exits as adb would."""
    is_interactive = command in ("", "sh")
    pid, shell_input, shell_output = start_shell(phone, [] if is_interactive else [
        "-c", SHELL_PREAMBLE.encode() + prepared(phone, os.fsencode(command))])
    sources, typed, unplugs = [shell_output], b"", phone.unplugs
    if is_interactive:
        os.write(shell_input, SHELL_PREAMBLE.encode())
        sources.append(0)
    else:
        os.close(shell_input)
    while True:
        ready = select.select(sources, [], [], PLUG_CHECK_SECONDS)[0]
        output = os.read(shell_output, 1 << 20) if shell_output in ready else None
        phone.update()
        if phone.unplugs != unplugs:
            os.kill(pid, 9)
            os._exit(0 if is_binary else 255)  # exec-out does not report that it was cut short.
        if output == b"":
            status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
            os._exit(0 if is_binary else status)
        if output:
            output = output.replace(phone.root.encode(), b"")
            emit(output.replace(b"\n", b"\r\n") if phone["crlf"] and not is_binary else output)
        if 0 in ready:
            more = os.read(0, 1 << 16)
            lines, newline, typed = (typed + (more or b"\n")).rpartition(b"\n")
            os.write(shell_input, prepared(phone, lines + newline))
            if not more:
                sources.remove(0)
                os.close(shell_input)
