"""The phone's files and signals, which reach nothing outside its own folder and processes."""

import posix
import sys
import time

from . import resources
from .state import Failure, emit

TOP_FOLDERS = (b"/proc/", b"/sys/", b"/data/", b"/sdcard/")


def with_host_paths(phone, command):
    """Moves the absolute paths in a shell command into the phone's folder."""
    for top in TOP_FOLDERS:
        for before in b" \t\n'\"=<>(":
            command = command.replace(bytes([before]) + top,
                                      bytes([before]) + phone.root.encode() + top)
    return command


def on_phone(phone, path):
    return path.removeprefix(phone.root)


def confined(phone, path):
    if ".." in path.split("/"):
        raise Failure(f"{on_phone(phone, path)}: Permission denied")
    return f"{phone.root}/{on_phone(phone, path).lstrip('/')}"


def write(path, content):
    with open(path, "wb") as file:
        file.write(content)


def lay_out_kernel_files(phone):
    """Puts /proc and /sys on disk for the shell's patterns and tests; `cat` reads them afresh."""
    import os

    wanted = resources.kernel_files(phone)
    for pid in os.listdir(phone.root + "/proc"):
        if pid.isdigit() and f"/proc/{pid}/stat" not in wanted:
            try:
                os.rename(f"{phone.root}/proc/{pid}", f"{phone.folder}/ended-{pid}-{os.getpid()}")
            except OSError:
                pass  # Another shell was first.
    for path, text in wanted.items():
        if path.startswith("/proc/") or not os.path.exists(phone.root + path):
            draft = f"{phone.folder}/draft-{os.getpid()}"
            write(draft, b"" if phone.is_denied(path) else text.encode())
            try:
                os.makedirs(os.path.dirname(phone.root + path), exist_ok=True)
                os.replace(draft, phone.root + path)
            except FileNotFoundError:
                pass  # Another shell has seen the process end.


def read(phone, path, kernel_files):
    path = on_phone(phone, path)
    if phone.is_denied(path):
        raise Failure(f"{path}: Permission denied")
    if path in kernel_files:
        return kernel_files[path].encode()
    pid = path.removeprefix("/proc/").removesuffix("/cmdline")
    if pid.isdigit() and own_command_line(phone, pid):
        return own_command_line(phone, pid)
    if not path.startswith("/proc/"):
        try:
            with open(confined(phone, path), "rb") as file:
                return file.read()
        except OSError:
            pass
    raise Failure(f"{path}: No such file or directory")


def cat(phone, words):
    if not words:
        return sys.stdin.buffer.read()
    kernel_files, has_failed = resources.kernel_files(phone), False
    for path in words:
        try:
            emit(read(phone, path, kernel_files))
        except Failure as failure:
            emit(f"cat: {failure}\n", sys.stderr)
            has_failed = True
    if has_failed:
        raise Failure()
    return ""


def rm(phone, words):
    for path in (word for word in words if not word.startswith("-")):
        try:
            posix.remove(confined(phone, path))
        except OSError as error:
            if "-f" not in words:
                raise Failure(f"rm: {path}: {error.strerror}") from None
    return ""


def ls(phone, words):
    text = ""
    for path in (word for word in words if not word.startswith("-")):
        try:
            text += "".join(name + "\n" for name in sorted(posix.listdir(confined(phone, path))))
        except NotADirectoryError:
            text += path + "\n"
        except OSError as error:
            raise Failure(f"ls: {path}: {error.strerror}") from None
    return text


def own_command_line(phone, pid):
    """Empty unless this live process of the host's is one of the phone's programs."""
    try:
        with open(f"/proc/{pid}/environ", "rb") as file:
            if f"PATH={phone.folder}/bin".encode() not in file.read().split(b"\0"):
                return b""
        with open(f"/proc/{pid}/cmdline", "rb") as file:
            return file.read()
    except OSError:
        return b""


def kill(phone, words):
    names = {"INT": 2, "HUP": 1, "KILL": 9, "TERM": 15}
    name = "TERM"
    if words[0] == "-s":
        name, words = words[1], words[2:]
    elif words[0].startswith("-"):
        name, words = words[0][1:], words[1:]
    number = int(name) if name.isdigit() else names[name.removeprefix("SIG")]
    for pid in map(int, words):
        if pid in phone.processes():
            if number:
                raise Failure(f"kill: {pid}: Operation not permitted")
            continue
        # A recorder that is still starting, which takes no time on a phone, would miss the signal.
        while (number and b"/screenrecord\0" in own_command_line(phone, pid)
               and not posix.access(f"{phone.folder}/recorders/{pid}", posix.F_OK)):
            time.sleep(0.01)
        if not own_command_line(phone, pid):
            raise Failure(f"kill: {pid}: No such process")
        posix.kill(pid, number)
    return ""
