"""A recording of a launch as screenrecord writes it: a frame only when the screen changes."""

import struct
import zlib

WIDTH, HEIGHT = 180, 400
MILLISECOND = 1_000_000
TIMESCALE = 90_000
IDENTITY = struct.pack(">9I", 1 << 16, 0, 0, 0, 1 << 16, 0, 0, 0, 1 << 30)
NAVY, BLUE, WHITE, GREY = b"\x20\x30\x50", b"\x20\x60\xc0", b"\xff\xff\xff", b"\x40\x40\x40"


def png(background, boxes):
    rows = [bytearray(b"\0" + background * WIDTH) for _ in range(HEIGHT)]
    for left, top, width, height, colour in boxes:
        for row in rows[top:top + height]:
            row[1 + 3 * left:1 + 3 * (left + width)] = colour * width
    chunks = (b"IHDR" + struct.pack(">IIBBBBB", WIDTH, HEIGHT, 8, 2, 0, 0, 0),
              b"IDAT" + zlib.compress(b"".join(rows), 1), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        words(len(chunk) - 4) + chunk + words(zlib.crc32(chunk)) for chunk in chunks)


def words(*numbers):
    return struct.pack(f">{len(numbers)}I", *numbers)


def box(kind, *parts):
    return words(8 + sum(map(len, parts))) + kind + b"".join(parts)


def track(number, handler, entry, offset, samples, lengths):
    tables = box(
        b"stbl", box(b"stsd", words(0, 1), entry),
        box(b"stts", words(0, len(lengths)), *(words(1, length) for length in lengths)),
        box(b"stsc", words(0, 1, 1, len(samples), 1)),
        box(b"stsz", words(0, 0, len(samples), *map(len, samples))),
        box(b"stco", words(0, 1, offset)))
    return box(
        b"trak",
        box(b"tkhd", words(3, 0, 0, number, 0, sum(lengths), 0, 0, 0, 0), IDENTITY, words(0, 0)),
        box(b"mdia", box(b"mdhd", words(0, 0, 0, TIMESCALE, sum(lengths), 0)),
            box(b"hdlr", words(0, 0), handler, bytes(13)), box(b"minf", tables)))


def mp4(times, pictures, has_clock_data):
    """`times` are BOOTTIME in ns."""
    stamps = [round((time - times[0]) * TIMESCALE / 1e9) for time in times]
    lengths = [after - before for before, after in zip(stamps, stamps[1:])] + [TIMESCALE // 60]
    clock_data = b"#VV1NSC0PET1ME!#" + struct.pack(
        f"<I{len(times)}Q", len(times), *(time // 1000 for time in times))
    head = box(b"ftyp", b"mp42", words(0), b"isommp42")
    entry = box(b"png ", words(0, 1), bytes(16), struct.pack(">HH", WIDTH, HEIGHT),
                words(72 << 16, 72 << 16, 0), b"\0\1", bytes(32), b"\0\x18\xff\xff")
    tracks = [track(1, b"vide", entry, len(head) + 8 + len(clock_data), pictures, lengths)]
    if has_clock_data:
        entry = box(b"mett", words(0, 1), b"\0application/octet-stream\0")
        tracks.append(track(2, b"meta", entry, len(head) + 8, [clock_data], [1]))
    header = box(b"mvhd", words(0, 0, 0, TIMESCALE, sum(lengths), 1 << 16, 1 << 24, 0, 0),
                 IDENTITY, bytes(24), words(3))
    return head + box(b"mdat", clock_data, *pictures) + box(b"moov", header, *tracks)


def recording(phone, started):
    """Of the phone's last launch, by a recorder that started at this MONOTONIC time."""
    millis = phone["launchMillis"]
    drawn = phone.launched + millis[(phone.launches - 1) % len(millis)] * MILLISECOND
    frames = {
        started: png(NAVY, [(60, 160, 60, 60, BLUE)]),
        phone.launched + 60 * MILLISECOND: png(BLUE, [(70, 180, 40, 40, WHITE)]),
        drawn: png(WHITE, []),
        drawn + 500 * MILLISECOND: png(
            WHITE, [(15, 30 + 50 * row, 150 - 12 * row, 22, GREY) for row in range(7)]),
    }
    asleep = phone.boottime - phone.now
    return mp4([time + asleep for time in frames], list(frames.values()), phone["android"] >= 11)
