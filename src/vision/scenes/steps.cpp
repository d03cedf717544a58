#include "src/vision/scenes/steps.h"

#include "src/vision/trace/layout.h"

#include <utility>

namespace framelens::vision::scenes {
namespace {

/// Steps that are further apart than this are not one fade. In a small area they must also add
/// up within this time, or they are a pressed look that ebbs away.
constexpr Nanos longestFadeStep = 120ms;

/// A screen recording opens on a still screen; a camera in a hand is never still.
constexpr Nanos opening = 500ms;
constexpr double shakyShareOfOpening = 0.5;
constexpr double shakyShareOfWhole = 0.3;
constexpr double shakenCells = 0.02;
/// A camera delivers frames at least this often; a longer gap is a screen at rest.
constexpr Nanos longestCameraFrame = 110ms;

/// In levels: the most that exposure or flicker does between two frames.
constexpr int largestExposureStep = 10;

/// What steadying and an encoder leave at edges, in levels for each level of a cell's texture.
constexpr double leftOverShake = 0.8;

struct Range {
    int least = 0;
    int most = 0;

    int width() const { return most - least; }
    int distanceTo(int level) const { return std::max({0, least - level, level - most}); }
};

Range rangeAround(const std::vector<std::uint8_t>& luma, Size grid, int cell) {
    const int column = cell % grid.width;
    const int row = cell / grid.width;
    Range range{luma[cell], luma[cell]};
    for (int y = std::max(0, row - 1); y <= std::min(grid.height - 1, row + 1); ++y) {
        for (int x = std::max(0, column - 1); x <= std::min(grid.width - 1, column + 1); ++x) {
            const int level = luma[y * grid.width + x];
            range = {std::min(range.least, level), std::max(range.most, level)};
        }
    }
    return range;
}

int exposureStep(const std::vector<std::uint8_t>& before, const std::vector<std::uint8_t>& after) {
    constexpr std::size_t sampleEvery = 7;
    std::vector<int> steps;
    for (std::size_t cell = 0; cell < before.size(); cell += sampleEvery) {
        steps.push_back(after[cell] - before[cell]);
    }
    const auto median = steps.begin() + std::ssize(steps) / 2;
    std::ranges::nth_element(steps, median);
    return std::clamp(*median, -largestExposureStep, largestExposureStep);
}

} // namespace

bool isShaky(const Stage& stage, const Task& task) {
    TraceReader reader(stage.trace());
    reader.next();
    StepMeter meter(stage, reader.glimpse(), false);
    Nanos shaken{};
    bool opened = false;
    while (reader.next()) {
        task.checkpoint();
        const auto moved = std::ranges::count_if(meter.measure(reader), [&](const Step& step) {
            return step.size >= faintStep &&
                   !stage.inStatusBar({.bottom = step.cell / stage.grid().width + 1});
        });
        const Nanos interval = stage.between(reader.frame() - 1, reader.frame());
        if (interval <= longestCameraFrame &&
            (reader.stale() || stage.share(static_cast<int>(moved)) >= shakenCells)) {
            shaken += interval;
        }
        const Nanos elapsed = stage.between(0, reader.frame());
        if (!opened && elapsed >= opening) {
            opened = true;
            if (shaken < shakyShareOfOpening * elapsed) {
                return false;
            }
        }
    }
    return opened && shaken >= shakyShareOfWhole * stage.between(0, stage.lastFrame());
}

StepMeter::StepMeter(const Stage& stage, const Glimpse& first, bool shaky)
    : m_stage(stage),
      m_shaky(shaky),
      m_steadied(layout::isSteadied(stage.trace())),
      m_textureBefore(first.texture),
      m_before(first.luma) {
    for (const int level : first.luma) {
        m_drifts.push_back({.from = level});
    }
}

const std::vector<Step>& StepMeter::measure(const TraceReader& reader) {
    m_steps.clear();
    if (!m_shaky) {
        measureSteady(reader);
    } else if (!reader.changedCells().empty()) {
        measureShaky(reader.glimpse().luma);
    }
    return m_steps;
}

void StepMeter::measureSteady(const TraceReader& reader) {
    const std::vector<std::uint8_t>& luma = reader.glimpse().luma;
    const FrameNumber frame = reader.frame();
    const bool stirred =
        m_stage.share(static_cast<int>(reader.changedCells().size())) >= stirredShare;
    for (const int cell : reader.changedCells()) {
        const int size = std::abs(luma[cell] - m_before[cell]);
        if (size == 0 || !m_stage.counts(cell)) {
            continue;
        }
        if (m_steadied && isLeftOverShake(cell, size, reader.glimpse().texture[cell])) {
            m_before[cell] = luma[cell];
            continue;
        }
        Drift& drift = m_drifts[cell];
        if (m_stage.between(stirred ? drift.lastMoved : drift.since, frame) > longestFadeStep) {
            drift = {.from = m_before[cell], .since = frame};
        }
        const bool plain = size >= plainStep || std::abs(luma[cell] - drift.from) >= plainStep;
        if (plain) {
            drift = {.from = luma[cell], .since = frame};
        }
        drift.lastMoved = frame;
        m_before[cell] = luma[cell];
        m_steps.push_back({cell, size, plain});
    }
}

/// Only an edge that was there before and still is can have trembled.
bool StepMeter::isLeftOverShake(int cell, int size, int texture) {
    const int before = std::exchange(m_textureBefore[cell], static_cast<std::uint8_t>(texture));
    return size < leftOverShake * std::min(before, texture);
}

void StepMeter::measureShaky(const std::vector<std::uint8_t>& luma) {
    const int exposure = exposureStep(m_before, luma);
    const Size grid = m_stage.grid();
    for (int cell = 0; cell < m_stage.cellCount(); ++cell) {
        const int now = luma[cell] - exposure;
        if (std::abs(now - m_before[cell]) < plainStep || !m_stage.counts(cell)) {
            continue;
        }
        // A shift brings a cell about the levels that its neighbours had, and the other way round.
        // Where both pictures have fine lines, it also moves those in and out of cells.
        const Range earlier = rangeAround(m_before, grid, cell);
        const Range later = rangeAround(luma, grid, cell);
        const int size =
            std::max(earlier.distanceTo(now), later.distanceTo(m_before[cell] + exposure)) -
            std::min(earlier.width(), later.width());
        if (size >= plainStep) {
            m_steps.push_back({cell, size, true});
        }
    }
    m_before = luma;
}

} // namespace framelens::vision::scenes
