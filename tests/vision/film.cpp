#include "tests/vision/film.h"

#include <algorithm>
#include <cstring>
#include <random>

namespace framelens::test {
namespace {

std::uint8_t clamped(int level) {
    return static_cast<std::uint8_t>(std::clamp(level, 0, 255));
}

} // namespace

Canvas::Canvas(Size size)
    : m_size(size), m_luma(static_cast<std::size_t>(size.width) * size.height) {}

void Canvas::fill(int level) {
    box(0, 0, m_size.width, m_size.height, level);
}

void Canvas::box(int x, int y, int width, int height, int level) {
    for (int row = y; row < std::min(y + height, m_size.height); ++row) {
        std::memset(&m_luma[row * m_size.width + x], level, std::min(width, m_size.width - x));
    }
}

void Canvas::text(int x, int y, int width) {
    for (int stroke = 0; stroke < width; stroke += 5) {
        box(x + stroke, y, 2, 9, 30);
    }
}

void Canvas::home() {
    fill(90);
    for (int icon = 0; icon < 24; ++icon) {
        box(24 + icon % 4 * 40, 46 + icon / 4 * 50, 28, 28, 130 + icon * 37 % 60);
    }
}

void Canvas::splash() {
    fill(200);
    box(76, 172, 40, 40, 40);
}

void Canvas::emptyPage() {
    fill(245);
    box(0, 0, m_size.width, 50, 150);
    text(20, 32, 70);
}

void Canvas::skeleton() {
    emptyPage();
    for (int y = 70; y < 340; y += 45) {
        box(12, y, 168, 30, 225);
    }
}

void Canvas::content() {
    emptyPage();
    for (int y = 70; y < 340; y += 22) {
        text(12, y, 160);
    }
}

void Canvas::advert() {
    fill(20);
    for (int y = 30; y < 370; y += 20) {
        box(10, y, 172, 8, 100);
    }
}

void Canvas::dot(int x, int y) {
    box(x - 6, y - 4, 12, 8, 255);
    box(x - 4, y - 6, 8, 12, 255);
}

void Canvas::spinner(double seconds, int x, int y) {
    const double angle = seconds * 9;
    box(x - 2 + static_cast<int>(6 * std::cos(angle)),
        y - 2 + static_cast<int>(6 * std::sin(angle)), 4, 4, 0);
}

void Canvas::addNoise(int levels, int grain, unsigned seed) {
    std::minstd_rand random(seed + 1);
    std::vector<int> offsets(m_size.width / grain + 1);
    for (int y = 0; y < m_size.height; ++y) {
        if (y % grain == 0) {
            std::ranges::generate(
                offsets, [&] { return static_cast<int>(random() % (2 * levels + 1)) - levels; });
        }
        for (int x = 0; x < m_size.width; ++x) {
            std::uint8_t& pixel = m_luma[y * m_size.width + x];
            pixel = clamped(pixel + offsets[x / grain]);
        }
    }
}

void Canvas::shake(int right, int down, int levels) {
    const Bytes steady = m_luma;
    for (int y = 0; y < m_size.height; ++y) {
        const int row = std::clamp(y - down, 0, m_size.height - 1) * m_size.width;
        for (int x = 0; x < m_size.width; ++x) {
            m_luma[y * m_size.width + x] =
                clamped(steady[row + std::clamp(x - right, 0, m_size.width - 1)] + levels);
        }
    }
}

FrameView Canvas::view() const {
    const auto bytes = std::make_shared<Bytes>(m_luma);
    const PlaneView plane{bytes->data(), m_size.width, m_size.height, m_size.width};
    return {{plane}, plane, true, bytes};
}

vision::Findings Film::propose(const std::vector<Area>& areas, double timeScale) const {
    return vision::proposeScenes({index, trace, areas, timeScale});
}

Film film(double seconds, const Script& script, int fps, std::size_t budget) {
    std::vector<double> times(std::lround(seconds * fps));
    for (std::size_t frame = 0; frame < times.size(); ++frame) {
        times[frame] = static_cast<double>(frame) / fps;
    }
    return filmAt(times, script, budget);
}

Film filmAt(const std::vector<double>& times, const Script& script, std::size_t budget) {
    constexpr double pastRounding = 1e-6;
    Film made;
    vision::TraceRecorder recorder(budget);
    for (const double time : times) {
        Canvas canvas;
        script(canvas, time + pastRounding);
        recorder.add({canvas.view(), false});
        made.index.times.push_back(fromSeconds(time));
        made.index.size = {canvas.view().luma.rowBytes, canvas.view().luma.rows};
    }
    made.trace = recorder.finish(made.index);
    return made;
}

} // namespace framelens::test
