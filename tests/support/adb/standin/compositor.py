"""The true frames. Each is a function of the seed and its vsync, so any process can tell them."""

MASK = (1 << 64) - 1
JITTER = 20_000  # A frame appears up to so many ns after its vsync.
LONGEST_DROP = 5


class Frame:
    def __init__(self, phone, span, number):
        _, _, first_vsync, self.period, self.surface = span
        self.number = number
        vsync = first_vsync + number * self.period
        missed = 0
        while is_missed(phone, number - missed - 1):
            missed += 1
        self.presented = vsync + noise(phone, 1, number) % JITTER
        self.intended = vsync - (2 + missed) * self.period
        self.completed = vsync - self.period * (1100 + noise(phone, 2, number) % 400) // 1000
        self.submitted = self.completed - self.period // 10
        every = phone["invalidFenceEvery"]
        self.has_fence = not every or number % every != 0


def noise(phone, purpose, number):
    value = (phone["seed"] * 1_000_003 + purpose + number * 0x9E3779B97F4A7C15) & MASK
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9 & MASK
    value = (value ^ value >> 27) * 0x94D049BB133111EB & MASK
    return value ^ value >> 31


def is_missed(phone, number):
    """In each run of `dropEvery` vsyncs, the app misses one to five in a row."""
    every = phone["dropEvery"]
    if not every:
        return False
    run, place = divmod(number, every)
    length = 1 + noise(phone, 3, run) % min(LONGEST_DROP, every - 1)
    first = 1 + noise(phone, 4, run) % (every - length)
    return first <= place < first + length


def newest_first(phone, until):
    for span in reversed(phone.spans):
        after, end, first_vsync, period, _ = span
        end = min(end, until)
        for number in range((end - first_vsync) // period, (after - first_vsync) // period - 1, -1):
            if not is_missed(phone, number):
                frame = Frame(phone, span, number)
                if after < frame.presented <= end:
                    yield frame


def latest(phone, count, until, every=1):
    """The present surface's last frames, oldest first."""
    frames = []
    for frame in newest_first(phone, until):
        if frame.surface != phone.surface or len(frames) == count:
            break
        if frame.number % every == 0:
            frames.append(frame)
    return frames[::-1]


def truth(phone):
    return "".join(
        f"{frame.presented} {frame.intended} {frame.completed} {frame.surface} "
        f"{frame.has_fence:d}\n" for frame in reversed(list(newest_first(phone, phone.now))))
