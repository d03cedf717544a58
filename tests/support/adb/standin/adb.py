"""adb's command line, and three commands of the stand-in's own: play, now and truth."""

import sys

from .state import Failure, emit

NO_PERMISSIONS = "no permissions (user in plugdev group; are your udev rules wrong?); see [help]"


def attached(phone):
    """Lists of a serial, a state and a model."""
    is_there = phone.plugged and phone["state"] != "absent"
    own = [[phone["serial"], phone["state"], phone["model"]]] if is_there else []
    return own + phone["otherDevices"]


def devices(phone, is_long):
    text = "List of devices attached\n"
    for number, (serial, state, model) in enumerate(attached(phone), 1):
        shown = NO_PERMISSIONS if state == "no permissions" else state
        if not is_long:
            text += f"{serial}\t{shown}\n"
            continue
        model = "".join(letter if letter.isalnum() else "_" for letter in model)
        details = f" product:standin model:{model} device:standin" if state == "device" else ""
        text += f"{serial:22} {shown} usb:1-{number}{details} transport_id:{number}\n"
    return (text + "\n").replace("\n", "\r\n" if phone["crlf"] else "\n")


def require_device(phone, serial):
    states = [state for each, state, _ in attached(phone) if serial in (None, each)]
    if not states:
        raise Failure(f"adb: device '{serial}' not found" if serial
                      else "adb: no devices/emulators found")
    if len(states) > 1:
        raise Failure("adb: more than one device/emulator")
    if states != ["device"]:
        raise Failure(f"adb: device {states[0]}")


def pull(phone, remote, local):
    from . import files

    try:
        files.write(local, files.read(phone, remote, {}))
    except Failure:
        raise Failure(f"adb: error: failed to stat remote object '{remote}': "
                      "No such file or directory") from None
    except OSError as error:
        raise Failure(f"adb: error: cannot create '{local}': {error.strerror}") from None
    return f"{remote}: 1 file pulled, 0 skipped.\n"


def control(phone, words):
    if words[0] == "truth":
        from . import compositor

        return compositor.truth(phone)
    if words[0] == "now":
        return f"{phone.now}\n"
    try:
        return phone.play(" ".join(words[1:]))
    except ValueError as error:
        raise Failure(error) from None


def main(phone, argv):
    words = argv[1:] or ["help"]
    if words[0] in ("play", "now", "truth"):
        return control(phone, words)
    phone.log(["adb", *words])
    if phone["daemonChatter"]:
        for stream in (sys.stdout, sys.stderr):  # Older versions of adb use the first.
            emit("* daemon not running; starting now at tcp:5037\n"
                 "* daemon started successfully\n", stream)
    if not phone.plugged:
        phone.count_poll()
    serial = None
    if words[0] == "-s":
        serial, words = words[1], words[2:]
    if words[0] == "devices":
        return devices(phone, "-l" in words)
    if words[0] not in ("shell", "exec-out", "pull"):
        raise Failure(f"adb: unknown command {words[0]}")
    require_device(phone, serial)
    if words[0] == "pull":
        return pull(phone, *words[1:])
    from . import connection

    return connection.run(phone, " ".join(words[1:]), is_binary=words[0] == "exec-out")
