"""screencap, screenrecord and uiautomator."""

import os
import time

from . import files
from .state import SECOND, Failure

WIDTH, HEIGHT = 180, 400

# A home screen, a splash screen from 0.5 s, an empty page from 1.0 s and its content from 1.5 s.
LAUNCH = (f"color=0x203050:size={WIDTH}x{HEIGHT}:rate=30:duration=3,"
          "drawbox=60:160:60:60:0x2060C0:fill,"
          "drawbox=0:0:iw:ih:0x2060C0:fill:enable='gte(n,15)',"
          "drawbox=70:180:40:40:white:fill:enable='gte(n,15)',"
          "drawbox=0:0:iw:ih:white:fill:enable='gte(n,30)'"
          + "".join(f",drawbox=15:{30 + 50 * row}:{150 - 12 * row}:22:0x404040:fill"
                    ":enable='gte(n,45)'" for row in range(7)))


def png(phone):
    """Sky, ground and a block that moves with the clock."""
    import zlib

    def chunk(kind, body):
        check = zlib.crc32(kind + body)
        return len(body).to_bytes(4, "big") + kind + body + check.to_bytes(4, "big")

    left = phone.now * 20 // SECOND % (WIDTH - 30)
    rows = []
    for y in range(HEIGHT):
        row = bytes((40 + y // 4, 90 + y // 3, 200) if y < 300 else (50, 120, 70)) * WIDTH
        if 270 <= y < 300 and phone.in_front:
            row = row[:left * 3] + bytes((240, 170, 40)) * 30 + row[(left + 30) * 3:]
        rows.append(b"\0" + row)
    header = WIDTH.to_bytes(4, "big") + HEIGHT.to_bytes(4, "big") + bytes((8, 2, 0, 0, 0))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header)
            + chunk(b"IDAT", zlib.compress(b"".join(rows), 1)) + chunk(b"IEND", b""))


def screencap(phone, words):
    if "-p" not in words:
        raise Failure("The stand-in takes screenshots only with -p.")
    warning = b"[Warning] Multiple displays were found, but no display id was specified!\n"
    return (warning if phone["screencapWarning"] and "-d" not in words else b"") + png(phone)


def recorders(phone):
    """The host's pids of the screenrecord programs that are ready for a signal."""
    return [pid for pid in map(int, os.listdir(phone.folder + "/recorders"))
            if files.own_command_line(phone, pid)]


def launch_video(phone):
    video = phone.folder + "/screen.mp4"
    if not os.path.exists(video):
        draft = f"{phone.folder}/screen-{os.getpid()}.mp4"
        if not phone["ffmpeg"] or os.spawnv(os.P_WAIT, phone["ffmpeg"], [
                "ffmpeg", "-nostdin", "-v", "error", "-f", "lavfi", "-i", LAUNCH, "-c:v", "libx264",
                "-preset", "ultrafast", "-threads", "1", "-pix_fmt", "yuv420p", draft]):
            raise Failure("The stand-in needs ffmpeg to record its screen.")
        os.replace(draft, video)
    with open(video, "rb") as file:
        return file.read()


def screenrecord(phone, words):
    import signal

    limit = int(words[words.index("--time-limit") + 1]) if "--time-limit" in words else 180
    if phone["android"] < 14 and not 0 < limit <= 180:
        raise Failure(f"Time limit {limit}s outside acceptable range [1,180]")
    path = files.confined(phone, words[-1])
    os.setsid()  # It runs on the phone, so it outlives the adb that started it.
    stops = []
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, lambda *_: stops.append(True))
    registration = f"{phone.folder}/recorders/{os.getpid()}"
    files.write(registration, b"")
    files.write(path, b"\0\0\0\x18ftypmp42\0\0\0\0isommp42")  # Unplayable until it is finished.
    start, launches = phone.now, phone.launches
    while not stops and (not limit or phone.now - start < limit * SECOND):
        time.sleep(0.05)
        try:
            phone.update()
        except FileNotFoundError:
            raise Failure() from None  # The phone's folder has been deleted.
    phone.update()
    if phone.launches > launches and not os.path.exists(phone.folder + "/screen.mp4"):
        from .launch_video import recording

        files.write(path, recording(phone, start))
    else:
        files.write(path, launch_video(phone))
    os.remove(registration)
    return ""


def await_cpu_reading(phone):
    """Of two readings that are begun from now on, the first is complete."""
    def begun():
        with open(phone.folder + "/commands.log", "rb") as log:
            return log.read().count(b"/proc/%d/stat" % phone.pid)

    wanted, give_up = begun() + 2, time.monotonic() + 60
    while phone.running and begun() < wanted and time.monotonic() < give_up:
        time.sleep(0.02)


def uiautomator(phone, words):
    """As on a phone, a failure has status 0 and leaves an older file in place."""
    path = files.confined(phone, words[-1] if words[1:] else "/sdcard/window_dump.xml")
    if phone["layoutFails"]:
        return "ERROR: could not get idle state.\n"
    if phone["secondsPerLayout"]:
        await_cpu_reading(phone)
        phone.play(f"skip {phone['secondsPerLayout']}")
    dump = layout(phone.package, f"Launch {phone.launches}")
    if not phone.in_front:  # The home screen has another number of nodes.
        dump = dump.replace(b"</node>", b'<node index="1" /></node>')
    files.write(path, dump)
    return f"UI hierchary dumped to: {path}\n"


def layout(package, text):
    return ("<?xml version='1.0' encoding='UTF-8' standalone='yes' ?><hierarchy rotation=\"0\">"
            f'<node index="0" text="" class="android.widget.FrameLayout" package="{package}" '
            f'bounds="[0,0][1080,2400]"><node index="0" text="{text}" '
            f'class="android.widget.TextView" package="{package}" bounds="[90,180][990,312]" />'
            "</node></hierarchy>").encode()
