"""The programs on the phone's PATH, and the services of dumpsys, as "module.function"."""

import posix

from .state import Failure

PROGRAMS = {
    "am": "apps.am", "cat": "files.cat", "cmd": "apps.cmd", "date": "apps.date",
    "dumpsys": "programs.dumpsys", "getprop": "apps.getprop", "input": "apps.key_input",
    "kill": "files.kill", "ls": "files.ls", "pidof": "apps.pidof", "pm": "apps.pm", "ps": "apps.ps",
    "rm": "files.rm", "screencap": "screen.screencap", "screenrecord": "screen.screenrecord",
    "setprop": "apps.accept", "sh": "programs.sh", "uiautomator": "screen.uiautomator",
    "wm": "apps.wm",
}
SERVICES = {
    "SurfaceFlinger": "graphics.surface_flinger", "battery": "resources.battery",
    "display": "graphics.display", "gfxinfo": "graphics.gfxinfo", "gpu": "resources.gpu",
    "meminfo": "resources.meminfo", "netd": "resources.netd", "netstats": "resources.netstats",
    "package": "apps.package", "thermalservice": "resources.thermalservice",
    "window": "apps.window",
}

# The shell's own kill would reach the host's processes.
SHELL_PREAMBLE = 'kill() { "$PATH/kill" "$@"; }\n'


def call(target, phone, words):
    module, function = target.split(".")
    return getattr(__import__("standin." + module, fromlist=[function]), function)(phone, words)


def dumpsys(phone, words):
    if not words or words[0] not in SERVICES:
        raise Failure(f"Can't find service: {' '.join(words[:1])}")
    return call(SERVICES[words[0]], phone, words[1:])


def sh(_phone, words):
    if words[:1] != ["-c"]:
        raise Failure("The stand-in runs a shell inside another only with -c.")
    posix.execv("/bin/sh", ["sh", "-c", SHELL_PREAMBLE + words[1], *words[2:]])


def main(phone, argv):
    name = argv[0].rpartition("/")[2]
    words = [name] + [word.replace(phone.root, "") for word in argv[1:]]
    phone.log(words)
    if name not in ("cat", "sh") and phone.is_denied(" ".join(words)):
        raise Failure(f"{name}: Permission denied")
    return call(PROGRAMS[name], phone, argv[1:])
