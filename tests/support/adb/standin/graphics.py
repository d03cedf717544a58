"""dumpsys SurfaceFlinger, gfxinfo and display."""

import time

from . import compositor
from .state import SECOND, Failure, emit

PENDING = (1 << 63) - 1
RING, WINDOW, FRAMESTATS_RING = 127, 64, 120
CONTROLS_EVERY = 12  # Over a video, the app's own window draws at one vsync in so many.


def layers(phone):
    """{name: every how many vsyncs it draws, or 0 for never}."""
    android, window, draws = phone["android"], phone.component, phone["draws"]
    names = {"Display Root": 0, "StatusBar": 0, "NavigationBar0": 0,
             "com.android.launcher3/com.android.launcher3.Launcher": 0,
             f"{phone.package}.demo/{phone.package}.demo.Overlay": 0}
    others = len(names)
    if phone.in_front:
        token = "ActivityRecord" if android >= 11 else "AppWindowToken"
        names[f"{token}{{5c1e7a2 u0 {window} t41}}"] = 0
        names[f"9f3b2d1 {window}"] = 0
        names[window] = window_draws_every(phone)
        if draws != "views" and android >= 12:
            prefix = "4be81c0 " if android >= 15 else ""
            names[f"Background for {prefix}SurfaceView[{window}]"] = 0
            names[f"{prefix}SurfaceView[{window}]"] = 0
            names[f"{prefix}SurfaceView[{window}](BLAST)"] = 1
        elif draws != "views":
            names[f"Background for -SurfaceView - {window}"] = 0
            names[f"SurfaceView - {window}"] = 1

    def number(place):
        return 0 if android < 13 else 40 + place + (place >= others) * (760 + 20 * phone.surface)

    return {f"{name}#{number(place)}": every for place, (name, every) in enumerate(names.items())}


def layer_list(phone):
    if phone["android"] < 15:
        return "".join(name + "\n" for name in layers(phone))
    tails = ("", " parentId=40", " parentId=41 z=1", " parentId=805 relativeParentId=807 z=-2",
             " parentId=808 mirrorId={12,} !handle z=3 layerStack=0")
    return "".join(f"RequestedLayerState{{{name}{tails[place % len(tails)]}}}\n"
                   for place, name in enumerate(layers(phone)))


def latency_row(phone, frame):
    presented = PENDING if frame.presented > phone.now else frame.presented
    if not frame.has_fence and presented != PENDING:
        presented = -1
    return f"{frame.submitted}\t{presented}\t{frame.completed}\n"


def latency(phone, name):
    kind = phone["latency"]
    if kind == "usual":
        kind = "window" if phone["android"] >= 16 else "ring"
    every = layers(phone).get(name)
    if every is None or kind == "period-only":
        return f"{phone.period}\n"
    size = RING if kind == "ring" else WINDOW
    frames = compositor.latest(phone, size, phone.now + phone.period, every) if every else []
    if kind == "window" and phone["busyDisplay"]:
        frames = [each for each in frames if each.presented > phone.now - WINDOW * phone.period]
    unused = "0\t0\t0\n" * (RING - len(frames)) if kind == "ring" else ""
    rows = unused + "".join(latency_row(phone, frame) for frame in frames)
    return f"{phone.period}\n{rows}\n" if rows else f"{phone.period}\n"


def deliver(phone, dump):
    """Pulls the plug inside one of the dump's last numbers, if that is due."""
    if not phone.cuts_next_dump or len(dump) < 1000:
        return dump
    cut = len(dump) - 200
    while cut > 8 and not dump[cut - 8:cut + 1].isdigit():
        cut -= 1
    emit(dump[:cut])
    time.sleep(0.05)
    phone.play("unplug")
    raise Failure()


def surface_flinger(phone, words):
    option = words[0] if words else ""
    if option == "--list":
        return layer_list(phone)
    if option == "--latency":
        phone.count_poll()
        return deliver(phone, latency(phone, words[1] if words[1:] else ""))
    if option == "--display-id" and phone["android"] >= 10:
        displays = range(2 if phone["screencapWarning"] else 1)
        return "".join(f"Display {4619827259835644672 + port} (HWC display {port}): port={port} "
                       f'pnpId=GGL displayName="Panel {port}"\n' for port in displays)
    return ""


def framestats_row(phone, frame, shown):
    """Pairs of a column's name and its value."""
    android, start = phone["android"], frame.intended

    def stages(*names):
        return [(name, start + (frame.submitted - start) * step // 8)
                for step, name in enumerate(names, 1)]

    work = stages("HandleInputStart", "AnimationStart", "PerformTraversalsStart", "DrawStart",
                  "SyncQueued", "SyncStart", "IssueDrawCommandsStart", "SwapBuffers")
    end = [("FrameCompleted", frame.completed), ("DequeueBufferDuration", 21000),
           ("QueueBufferDuration", 180000)]
    vsync = [("IntendedVsync", start), ("Vsync", start)]
    if android < 12:
        return [("Flags", 0), *vsync, ("OldestInputEvent", PENDING), ("NewestInputEvent", 0),
                *work, *end]
    names = ["FrameStartTime", "FrameInterval"]
    if phone["swappedHeader"] and android < 16:
        names.reverse()
    timing = [("FrameDeadline", start + frame.period), *zip(names, (start + 9000, frame.period))]
    if android >= 16:
        timing.append(("WorkloadTarget", frame.period))
    end += [("GpuCompleted", frame.completed), ("SwapBuffersCompleted", frame.submitted + 9000),
            ("DisplayPresentTime", shown)]
    if android >= 13:
        end.append(("CommandSubmissionCompleted", frame.submitted))
    return [("Flags", 0), ("FrameTimelineVsyncId", 90000 + frame.number), *vsync,
            ("InputEventId", 0), *work[:4], *timing, *work[4:], *end]


def gfxinfo(phone, words):
    phone.count_poll()
    target = words[0] if words else ""
    if not phone.running or target not in (phone.package, str(phone.pid)):
        return f"No process found for: {target}\n"
    every = window_draws_every(phone)
    frames = compositor.latest(phone, FRAMESTATS_RING + 4, phone.now, every) if every else []
    text = ("Applications Graphics Acceleration Info:\n"
            f"Uptime: {phone.now // 10**6} Realtime: {phone.boottime // 10**6}\n\n"
            f"** Graphics info for pid {phone.pid} [{phone.package}] **\n\n"
            f"Stats since: {phone.started}ns\n\nProfile data in ms:\n\n")
    if "framestats" not in words or not phone.in_front:
        return text
    sample = compositor.Frame(phone, (0, 0, 0, phone.period, 0), 0)
    text += (f"\t{phone.component}/android.view.ViewRootImpl@7d1c3e{phone.surface:x} "
             "(visibility=0)\n\n---PROFILEDATA---\n"
             + "".join(name + "," for name, _ in framestats_row(phone, sample, 0)) + "\n")
    for place in range(max(0, len(frames) - FRAMESTATS_RING), len(frames)):
        shown = frames[place].presented
        if place >= len(frames) - 4:  # These slots still hold what the ring's last pass left.
            shown = frames[place - FRAMESTATS_RING].presented if place >= FRAMESTATS_RING else 0
        text += "".join(f"{value}," for _, value in framestats_row(phone, frames[place], shown))
        text += "\n"
    return deliver(phone, text + "---PROFILEDATA---\n\nView hierarchy:\n\n")


def window_draws_every(phone):
    return {"surface": 0, "views": 1, "both": CONTROLS_EVERY}[phone["draws"]]


def display(phone, _words):
    rate = round(SECOND / phone.period, 1)
    return ('DISPLAY MANAGER (dumpsys display)\n  DisplayDeviceInfo{"Built-in Screen": '
            f"1080 x 2400, modeId 1, renderFrameRate {rate}, defaultModeId 1, supportedModes "
            f"[{{id=1, width=1080, height=2400, fps={rate}}}, "
            "{id=2, width=1080, height=2400, fps=240.0}], density 420}\n")
