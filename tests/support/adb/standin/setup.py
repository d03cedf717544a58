"""Lays out a phone's folder: its settings, its adb, its programs and its file system."""

import json
import marshal
import os
import shutil
import sys
import tempfile
import time

from . import programs, state

SOURCE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
HOST_FILTERS = "cut echo false grep head printf sleep sort tail tr true wc".split()


def read_settings(scenario):
    with open(os.path.join(SOURCE, "defaults.json"), encoding="utf-8") as file:
        settings = json.load(file)
    if scenario:
        with open(scenario, encoding="utf-8-sig") as file:
            chosen = json.load(file)
        for key in chosen.keys() - settings.keys():
            raise ValueError(f'there is no setting "{key}"; see defaults.json')
        settings.update(chosen)
    settings["events"] = sorted(
        (state.START + state.nanos(seconds), *state.parse_event(event))
        for seconds, event in settings["events"])
    return settings


def write(path, text, mode=0o644):
    with open(path, "w", encoding="utf-8") as file:
        file.write(text)
    os.chmod(path, mode)


def write_launcher(folder, name, module):
    write(f"{folder}/{name}",
          f"#!{sys.executable} -IS\nimport sys\nsys.path.insert(0, {SOURCE!r})\n"
          f"from standin import {module}, state\n"
          f"state.run({module}.main, {folder!r})\n", 0o755)


def main(scenario=None, folder=None):
    try:
        settings = read_settings(scenario)
    except (OSError, ValueError) as error:
        sys.exit(f"{scenario}: {error}")
    folder = os.path.abspath(folder or tempfile.mkdtemp(prefix="stand-in-phone-"))
    for name in ("bin", "root/data/local/tmp", "root/sdcard", "root/proc", "recorders"):
        os.makedirs(f"{folder}/{name}")
    write(f"{folder}/events", "")
    write(f"{folder}/commands.log", "")
    write_launcher(folder, "adb", "adb")
    write_launcher(folder, "program", "programs")
    for name in programs.PROGRAMS:
        os.symlink("../program", f"{folder}/bin/{name}")
    for name in HOST_FILTERS:
        os.symlink(shutil.which(name), f"{folder}/bin/{name}")
    settings.update(ffmpeg=shutil.which("ffmpeg"), poweredOn=time.monotonic_ns(),
                    wallClock=time.time_ns())
    with open(f"{folder}/settings", "wb") as file:
        marshal.dump(settings, file)
    print(f"{folder}/adb")
