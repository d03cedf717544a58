"""The phone at one moment. All of it follows from the settings, the clock and a list of events."""

import fcntl
import marshal
import posix
import sys
import time

SECOND = 1_000_000_000
START = 5000 * SECOND  # MONOTONIC when the phone is made.
FOREVER = 1 << 62
FIRST_PID = 5_000_100  # Above any pid that the host can have.
UID = 10234

EVENTS = ("unplug", "unplug-mid-line", "replug", "recreate-layer", "restart-app", "kill-app",
          "still", "draw", "home", "launch")
EVENTS_WITH_NUMBER = ("refresh", "stall", "skip")


class Failure(Exception):
    """Ends a program with this message and status 1."""


def nanos(seconds):
    return round(seconds * SECOND)


def parse_event(text):
    name, _, number = text.partition(" ")
    if name not in (EVENTS_WITH_NUMBER if number else EVENTS):
        raise ValueError(f'there is no event "{text}"')
    return name, float(number or 0)


def run(main, folder):
    """Runs a program, which returns its output, and leaves without Python's slow tidying up."""
    status = 0
    try:
        emit(main(Phone(folder), sys.argv))
    except Failure as failure:
        emit(f"{failure}\n" if failure.args else "", sys.stderr)
        status = 1
    except BrokenPipeError:
        status = 141
    posix._exit(status)


def emit(output, stream=sys.stdout):
    stream.buffer.write(output.encode() if isinstance(output, str) else output or b"")
    stream.buffer.flush()


class Phone:
    def __init__(self, folder):
        self.folder = folder
        self.root = folder + "/root"
        with open(folder + "/settings", "rb") as file:
            self.settings = marshal.load(file)
        self.package = self["package"]
        self.component = f"{self.package}/{self['activity']}"
        self.update()

    def __getitem__(self, setting):
        return self.settings[setting]

    def log(self, words):
        with open(self.folder + "/commands.log", "ab", buffering=0) as file:
            file.write(" ".join(words).replace("\n", " ").encode(errors="replace") + b"\n")

    def play(self, event):
        self.update(parse_event(event))

    def count_poll(self):
        if self["secondsPerPoll"]:
            self.update(("skip", self["secondsPerPoll"]))

    def update(self, event=None):
        """Reads the clock and adds an event under one lock, so that the past never changes."""
        with open(self.folder + "/events", "rb+") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            played = [(int(at), name.decode(), float(number))
                      for at, name, number in map(bytes.split, file)]
            if event:
                played.append((self._clock(played), *event))
                file.write(("%d %s %r\n" % played[-1]).encode())
            self.now = self._clock(played)
        self.boottime = self.now + nanos(self["sleptSeconds"])
        due = [planned for planned in self["events"] if planned[0] <= self.now]
        self._replay(sorted(due + played, key=lambda each: each[0]))

    def _clock(self, played):
        now = START + sum(nanos(number) for _, name, number in played if name == "skip")
        if not self["secondsPerPoll"]:
            now += time.monotonic_ns() - self["poweredOn"]
        for at, name, number in self["events"]:
            if name == "skip" and at <= now:
                now += nanos(number)
        return now

    def _replay(self, events):
        since = START - nanos(self["historySeconds"])
        self.plugged, self.cuts_next_dump, self.unplugs = True, False, 0
        self.running = self.in_front = self["running"]
        self.pid, self.started, self.launches = FIRST_PID, since, 0
        self.surface, self.surface_made = 0, since
        self.period, self.first_vsync = round(SECOND / self["refreshHz"]), since
        self.draws_from = since
        self.spans = []  # When the app draws: (after, until, first vsync, period, surface).
        for at, name, number in events:
            if name != "skip":
                self._add_span(since, at)
                self._apply(at, name, number)
                since = at
        self._add_span(since, FOREVER)

    def _add_span(self, after, until):
        after = max(after, self.draws_from)
        if self.in_front and after < until:
            self.spans.append((after, until, self.first_vsync, self.period, self.surface))

    def _apply(self, at, name, number):
        if name == "unplug":
            self.plugged, self.cuts_next_dump, self.unplugs = False, False, self.unplugs + 1
        elif name == "unplug-mid-line":
            self.cuts_next_dump = True
        elif name == "replug":
            self.plugged, self.cuts_next_dump = True, False
        elif name == "refresh":
            self.first_vsync = at - (at - self.first_vsync) % self.period
            self.period = round(SECOND / number)
            self.draws_from = max(self.draws_from, at + self.period)
        elif name in ("still", "draw", "stall"):
            self.draws_from = FOREVER if name == "still" else at + nanos(number)
        elif name in ("home", "kill-app"):
            self.in_front = False
            self.running = self.running and name == "home"
        elif name == "recreate-layer":
            self._new_surface(at, 0.1)
        elif name in ("launch", "restart-app"):
            self.launches += name == "launch"
            self.launched = at
            if name == "restart-app" or not self.running:
                self.pid, self.started = self.pid + 100, at
                self._new_surface(at, 0.3)
            elif not self.in_front:
                self._new_surface(at, 0.1)
            self.running = self.in_front = True

    def _new_surface(self, at, seconds_until_drawn):
        self.surface, self.surface_made = self.surface + 1, at
        self.draws_from = at + nanos(seconds_until_drawn)

    def processes(self):
        """The app's, as {pid: name}."""
        names = [self.package] + [f"{self.package}:{name}" for name in self["childProcesses"]]
        return dict(enumerate(names, self.pid)) if self.running else {}

    def is_denied(self, text):
        return any(part in text for part in self["denied"])
