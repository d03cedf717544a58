#include "framelens/core/text.h"
#include "framelens/importers/frame_journal.h"
#include "src/importers/formats/framestats_row.h"
#include "src/importers/formats/latency_row.h"
#include "src/importers/text/line_reader.h"
#include "src/importers/text/numbers.h"

namespace framelens::importers {

using namespace std::chrono_literals;

namespace {

void putInOrder(std::vector<DumpedFrame>& frames) {
    std::ranges::stable_sort(frames, {}, &DumpedFrame::id);
    const auto repeats = std::ranges::unique(frames, {}, &DumpedFrame::id);
    frames.erase(repeats.begin(), repeats.end());
}

Nanos newestOf(const std::vector<DumpedFrame>& frames) {
    return frames.empty() ? 0ns : frames.back().id;
}

} // namespace

int DumpedLayer::framesAfter(Nanos time) const {
    return static_cast<int>(frames.end() -
                            std::ranges::upper_bound(frames, time, {}, &DumpedFrame::id));
}

DumpedLayer readLatencyDump(std::string name, std::string_view text) {
    DumpedLayer layer{.name = std::move(name)};
    std::vector<std::vector<DumpedFrame>> namesakes(1);
    std::size_t rows = 0;
    Nanos period{};
    bool afterUntimed = false;
    for (const std::string_view line : firstLines(text, text.size())) {
        const auto numbers = numbersIn(trimmed(line));
        if (!numbers) {
            continue;
        }
        if (numbers->isPeriod()) {
            layer.head = trimmed(line);
            period = numbers->values[0];
        } else if (numbers->count == 0) {
            namesakes.emplace_back();
        } else if (numbers->isRow()) {
            ++rows;
            if (numbers->values[1] > 0ns) {
                namesakes.back().push_back(
                    {numbers->values[1], true, std::string(trimmed(line)), afterUntimed});
            }
            afterUntimed = numbers->values[1] < 0ns;
        }
    }
    std::ranges::for_each(namesakes, putInOrder);
    layer.frames = std::move(*std::ranges::max_element(namesakes, {}, newestOf));
    if (rows > 0 && rows <= windowFrames) {
        layer.keptFor = period * int{windowFrames - 4};
    }
    return layer;
}

std::vector<DumpedLayer> readFramestatsDump(std::string_view text) {
    std::vector<DumpedLayer> windows;
    std::optional<FramestatsColumns> columns;
    std::string window;
    for (const std::string_view whole : firstLines(text, text.size())) {
        const std::string_view line = trimmed(whole);
        if (line.empty()) {
            continue;
        }
        if (columns && isDigit(line.front())) {
            if (const auto frame = columns->frameIn(line, 0)) {
                windows.back().frames.push_back(
                    {frame->id, frame->presented.has_value(), std::string(line)});
            }
        } else if (const auto header = asFramestatsHeader(line)) {
            columns.emplace(*header);
            windows.push_back(
                {.name = window.empty() ? "Window" : window, .head = std::string(line)});
            window.clear();
        } else {
            columns.reset();
            noteWindow(line, window);
        }
    }
    for (DumpedLayer& each : windows) {
        putInOrder(each.frames);
    }
    return windows;
}

} // namespace framelens::importers
