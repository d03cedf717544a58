#include "src/hud/frame_digits.h"
#include "src/hud/frame_timer.h"
#include "src/hud/panel.h"
#include "src/hud/resource_meter.h"
#include "tests/support/catch.h"
#include "tests/support/temp_folder.h"

#include <QImage>
#include <QPainter>

#include <cmath>

using namespace framelens;
using namespace framelens::hud;
using namespace std::chrono_literals;

namespace {

constexpr Clock::time_point zero;

double luminanceOf(const QColor& colour) {
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

QImage painted(const Panel& panel, const QColor& window) {
    QImage picture(panel.size(), QImage::Format_RGB32);
    picture.fill(window);
    QPainter painter(&picture);
    panel.paint(painter);
    painter.end();
    return picture;
}

int pixelsOf(const QImage& picture, const QColor& colour) {
    int count = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            count += picture.pixel(x, y) == colour.rgb() ? 1 : 0;
        }
    }
    return count;
}

std::string statLine(int user, int system) {
    return "77 (my (odd) app) S 1 77 77 0 -1 4194304 900 0 3 0 " + std::to_string(user) + " " +
           std::to_string(system) + " 500 600 20 0 4 0 1234\n";
}

std::string gpuClient(const std::string& device, int client, int renderMs, int videoMs) {
    return "pos:\t0\ndrm-driver:\ti915\ndrm-pdev:\t" + device + "\ndrm-client-id:\t" +
           std::to_string(client) + "\ndrm-engine-render:\t" + std::to_string(renderMs) +
           "000000 ns\ndrm-engine-video:\t" + std::to_string(videoMs) +
           "000000 ns\ndrm-engine-capacity-video:\t2\n";
}

/// A made /proc, and a meter that reads it.
struct Machine {
    ResourceSample sampleAt(Nanos time) {
        const auto reader = procReader(QString::fromStdString(proc.path().string()), 100);
        return meter.add(zero + time, reader->read()).value_or(ResourceSample{});
    }

    test::TempFolder proc;
    ResourceMeter meter;
};

} // namespace

TEST_CASE("FRAME is of the recent frames, and P95 and DROP of all") {
    Trace trace{.budget = 17ms};
    for (int cost = 20; cost >= 1; --cost) {
        trace.frames.emplace_back(cost * 1ms);
    }
    const Readings readings = readingsOf(trace, 4, 1ms);
    CHECK(readings.frameMs == 2.5);
    CHECK(readings.maxFps == 400);
    CHECK(readings.p95Ms == 19);
    CHECK(readings.dropPct == 15); // 17 ms is within the budget.
    CHECK(readingsOf(trace, 4, 10ms).maxFps == 100);
    CHECK(readingsOf(trace, 99, 0ms).frameMs == 10.5);
    CHECK_FALSE(readingsOf(trace, 0, 10ms).frameMs);
    CHECK_FALSE(readingsOf({}, 4, 10ms).dropPct);

    trace.frames.emplace_back(21ms);
    CHECK(readingsOf(trace, 1, 1ms).p95Ms == 20); // Rank ceil(19.95).
}

TEST_CASE("The digits cover every frame since the last, and hold while nothing is drawn") {
    FrameDigits digits;
    digits.restart(zero);
    digits.add({.drawTime = 30ms, .requests = 1});
    digits.add({.drawTime = 10ms, .requests = 4});
    const Trace retained{.frames = {10ms}, .capacity = 1};
    Readings readings = digits.refresh(zero + 500ms, retained, 10ms);
    CHECK(readings.frameMs == 20);
    CHECK(readings.maxFps == 50);
    CHECK(readings.presentedFps == 4);
    CHECK(readings.invalidations == 2.5);
    CHECK(readings.p95Ms == 10);

    readings = digits.refresh(zero + 1s, retained, 10ms);
    CHECK(readings.frameMs == 20);
    CHECK(readings.presentedFps == 0);

    digits.add({.drawTime = 2ms});
    CHECK(digits.refresh(zero + 2s, retained, 10ms).frameMs == 2);
}

TEST_CASE("Areas that touch count as one request") {
    const QRegion ring = QRegion(0, 0, 30, 30) - QRegion(5, 5, 20, 20);
    CHECK(separateAreas(ring) == 1);
    CHECK(separateAreas(ring + QRect(10, 10, 5, 5)) == 2);
    CHECK(separateAreas(ring + QRect(40, 3, 5, 50) + QRect(0, 31, 5, 5)) == 3);
}

TEST_CASE("Rows without a counter are left out, and unknown frame readings are dashes") {
    Panel panel;
    CHECK(panel.text().toStdString() == "MAX FPS –\nFRAME –\nP95 –\nDROP –");
    panel.readings = {60, 12, 4.25 + 0.01, 9, 2.5, 1.5, 7, 130, 84};
    CHECK(panel.text().toStdString() == "MAX FPS 60\nFRAME 4.3 ms\nP95 9.0 ms\nDROP 2.5%\n"
                                        "INV 1.5\nGPU 7%\nCPU 130%\nMEM 84 MB");
    const int height = panel.size().height();
    panel.readings.gpuPct.reset();
    CHECK_FALSE(panel.text().contains("GPU"));
    CHECK(panel.size().height() < height);
    panel.readings.maxFps.reset();
    CHECK(panel.text().startsWith("FPS 12\n"));
}

TEST_CASE("Readings are green within the budget, amber up to twice, and red beyond") {
    const auto [cost, colour] = GENERATE(table<Nanos, QColor>({{10ms, colours::green},
                                                               {10ms + 1us, colours::amber},
                                                               {20ms, colours::amber},
                                                               {20ms + 1us, colours::red}}));
    Panel panel{.trace = {.frames = {cost}, .budget = 10ms}};
    panel.readings = readingsOf(panel.trace, 1, 10ms);
    panel.readings.invalidations = 9;
    for (const Panel::Row& row : panel.rows()) {
        const bool isPlain = row.label == "MAX FPS" || row.label == "INV";
        CHECK(row.colour.rgb() == (isPlain ? colours::plain : colour).rgb());
    }
}

TEST_CASE("Every colour has a contrast of 4.5 to 1 over any window") {
    CHECK(colours::backdrop.alphaF() == Approx(0.92).margin(0.002));
    for (const QColor window : {Qt::white, Qt::black, Qt::yellow, Qt::blue}) {
        const double behind = luminanceOf(painted({}, window).pixelColor(4, 60));
        for (const QColor& ink :
             {colours::label, colours::plain, colours::green, colours::amber, colours::red}) {
            CHECK((luminanceOf(ink) + 0.05) / (behind + 0.05) >= 4.5);
        }
    }
}

TEST_CASE("The trace shows one slow frame wherever it is, at any capacity") {
    const int capacity = GENERATE(1, 7, 120, 333);
    for (const int place : {0, capacity / 2, capacity - 1}) {
        Panel panel{.trace = {std::vector<Nanos>(capacity, 1ms), 10ms, capacity}};
        CHECK(pixelsOf(painted(panel, Qt::white), colours::red) == 0);
        panel.trace.frames[place] = 1s;
        CHECK(pixelsOf(painted(panel, Qt::white), colours::red) > 30);
    }
}

TEST_CASE("CPU is the process's without the sampler's, and MEM is RssAnon") {
    Machine machine;
    machine.proc.write("self/stat", statLine(100, 50));
    machine.proc.write("thread-self/stat", statLine(1, 1));
    machine.sampleAt(0s);
    machine.proc.write("self/stat", statLine(170, 65));
    machine.proc.write("thread-self/stat", statLine(9, 3));
    machine.proc.write("self/status", "Name:\tapp\nVmRSS:\t  999999 kB\nRssAnon:\t   51200 kB\n");
    machine.proc.write("self/fdinfo/0", "pos:\t0\nflags:\t02\n");
    const ResourceSample sample = machine.sampleAt(500ms);
    CHECK(sample.cpuPct.value() == Approx(150));
    CHECK(sample.memoryMb == 50);
    CHECK_FALSE(sample.gpuPct);
}

TEST_CASE("GPU is the busiest engine, with each client counted once") {
    Machine machine;
    const auto write = [&](int render, int video) {
        machine.proc.write("self/fdinfo/5", gpuClient("0000:00:02.0", 7, render, video));
        machine.proc.write("self/fdinfo/6", gpuClient("0000:00:02.0", 7, render, video));
        machine.proc.write("self/fdinfo/8", gpuClient("0000:00:02.0", 9, render / 2, 0));
        machine.proc.write("self/fdinfo/9", gpuClient("0000:03:00.0", 7, render, 0));
    };
    write(1000, 1000);
    machine.sampleAt(0s);
    write(1200, 1100);
    CHECK(machine.sampleAt(1s).gpuPct.value() == Approx(30));
    write(1200, 1900); // Shared by two video engines.
    CHECK(machine.sampleAt(2s).gpuPct.value() == Approx(40));
    write(1100, 1900); // A driver's total may dip.
    CHECK(machine.sampleAt(3s).gpuPct == 0);
    write(1300, 1900);
    std::filesystem::remove(machine.proc / "self/fdinfo/8");
    CHECK(machine.sampleAt(4s).gpuPct.value() == Approx(10));
}

TEST_CASE("Counters that are missing or garbled give no reading") {
    Machine machine;
    if (GENERATE(false, true)) {
        machine.proc.write("self/stat", "77 (app) S 1");
        machine.proc.write("self/status", "VmRSS:\t100 kB\nRssAnon:\tlots kB\n");
        machine.proc.write("self/fdinfo/3", "drm-client-id:\t1\ndrm-engine-gfx:\t-5 ns\n:\n");
    }
    machine.sampleAt(0s);
    machine.sampleAt(1s);
    Readings readings;
    machine.meter.fill(readings);
    CHECK_FALSE(readings.cpuPct);
    CHECK_FALSE(readings.memoryMb);
    CHECK_FALSE(readings.gpuPct);
}

TEST_CASE("Resources are the mean of the last three seconds") {
    ResourceMeter meter;
    meter.add(zero, {.cpuTime = 0s});
    meter.add(zero + 1s, {.cpuTime = 8s});
    meter.add(zero + 3s, {.cpuTime = 10s});
    meter.add(zero + 5s, {.cpuTime = 10500ms});
    Readings readings;
    meter.fill(readings);
    CHECK(readings.cpuPct.value() == Approx(50)); // 1 s at 100% and 2 s at 25%.
}
