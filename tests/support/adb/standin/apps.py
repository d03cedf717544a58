"""The phone's properties, packages and activities."""

from . import screen
from .state import SECOND, START, UID, Failure

API_LEVELS = {8: 27, 9: 28, 10: 29, 11: 30, 12: 31, 13: 33, 14: 34, 15: 35, 16: 36}
LAUNCHER = "com.android.launcher3/com.android.launcher3.Launcher"


def getprop(phone, words):
    properties = {
        "ro.build.version.sdk": API_LEVELS[phone["android"]],
        "ro.build.version.release": phone["android"],
        "ro.product.model": phone["model"],
        "ro.product.manufacturer": "Example",
        "ro.product.cpu.abi": "arm64-v8a",
        "ro.serialno": phone["serial"],
        "perf.drop_caches": 0,
    }
    if words:
        return f"{properties.get(words[0], '')}\n"
    return "".join(f"[{key}]: [{value}]\n" for key, value in properties.items())


def date(phone, words):
    seconds, nanos = divmod(phone["wallClock"] + phone.now - START, SECOND)
    form = words[0][1:] if words else "%s"
    return form.replace("%s", str(seconds)).replace("%N", f"{nanos:09}") + "\n"


def accept(_phone, _words):
    return ""


def wm(_phone, _words):
    return "Physical size: 1080x2400\n"


def process_table(phone):
    return {1: "init", 5_000_001: f"{phone.package}.demo", **phone.processes(),
            **dict.fromkeys(screen.recorders(phone), "screenrecord")}


def pidof(phone, words):
    pids = [str(pid) for pid, name in process_table(phone).items() if name in words]
    if not pids:
        raise Failure()
    return " ".join(pids) + "\n"


def ps(phone, _words):
    return "  PID NAME\n" + "".join(
        f"{pid:5} {name}\n" for pid, name in process_table(phone).items())


def pm(phone, words):
    packages = {"org.example.notes": UID + 2, f"{phone.package}.demo": UID + 1, phone.package: UID}
    if "-3" not in words:
        packages.update({"com.android.launcher3": 10050, "com.android.settings": 1000})
    if words[:2] == ["list", "packages"]:
        part = next((word for word in words[2:] if not word.startswith("-")), "")
        return "".join(f"package:{name}{f' uid:{uid}' if '-U' in words else ''}\n"
                       for name, uid in packages.items() if part in name)
    if words[:1] == ["path"]:
        if words[-1] not in packages:
            raise Failure()
        return f"package:/data/app/{words[-1]}-1/base.apk\n"
    if words[:1] == ["resolve-activity"]:
        if words[-1] != phone.package:
            return "No activity found\n"
        return f"priority=0 preferredOrder=0 match=0x108000 isDefault=false\n{phone.component}\n"
    raise Failure(f"Unknown command: {' '.join(words)}")


def cmd(phone, words):
    service = {"package": pm, "activity": am}.get(words[0])
    if not service:
        raise Failure(f"cmd: Can't find service: {words[0]}")
    return service(phone, words[1:])


def package(phone, words):
    if words[-1:] != [phone.package]:
        return f"Unable to find package: {' '.join(words)}\n"
    return (f"Packages:\n  Package [{phone.package}] (3fa9c01):\n"
            f"    {'appId' if phone['android'] >= 14 else 'userId'}={UID}\n"
            f"    versionCode=142 minSdk=26 targetSdk=34\n    versionName={phone['version']}\n")


def window(phone, _words):
    focus = phone.component if phone.in_front else LAUNCHER
    return f"WINDOW MANAGER WINDOWS\n  mCurrentFocus=Window{{9f3b2d1 u0 {focus}}}\n"


def start_activity(phone, words):
    component = words[words.index("-n") + 1] if "-n" in words else words[-1]
    text = f"Starting: Intent {{ cmp={component} }}\n"
    if component.replace("/.", f"/{phone.package}.") != phone.component:
        raise Failure(f"{text}Error type 3\nError: Activity class {{{component}}} does not exist.")
    if "-S" in words:
        phone.play("kill-app")
    if not phone.running:
        kind = "COLD"
    elif "--activity-clear-task" in words:
        kind = "WARM"
    else:
        kind = "UNKNOWN (0)" if phone.in_front else "HOT"
    times = phone["launchMillis"]
    total = times[phone.launches % len(times)]
    phone.play("launch")
    if kind.startswith("UNKNOWN") or phone.launches in phone["zeroTimeLaunches"]:
        kind, total = "UNKNOWN (0)", 0
        text += ("Warning: Activity not started, intent has been delivered to currently running "
                 "top-most instance.\n")
    if "-W" not in words:
        return text
    is_new = phone["android"] >= 10
    return (text + "Status: ok\n" + (f"LaunchState: {kind}\n" if is_new else "")
            + f"Activity: {component}\n" + ("" if is_new else f"ThisTime: {total}\n")
            + f"TotalTime: {total}\nWaitTime: {total + 15}\nComplete\n")


def am(phone, words):
    if words[0] in ("start", "start-activity"):
        return start_activity(phone, words)
    if words[0] != "force-stop":
        raise Failure(f"Unknown command: {words[0]}")
    if words[-1] == phone.package:
        phone.play("kill-app")
    return ""


def key_input(phone, words):
    if words[0] == "keyevent" and words[1] in ("KEYCODE_HOME", "3", "KEYCODE_BACK", "4"):
        phone.play("home")
    return ""
