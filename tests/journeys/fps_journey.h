#pragma once

#include "tests/support/window/window_driver.h"
#include "ui/charts/timeline_row.h"

namespace framelens::test {

/// A log of 60 s: 40 s at 50 FPS, then 20 s at 25 FPS.
std::string twoSpeedLog();

/// The window with a session open in its FPS pane.
class FpsJourney : public WindowDriver {
public:
    using WindowDriver::WindowDriver;

    void open(const std::filesystem::path& path);
    void openLog(const std::string& log = twoSpeedLog()) { open(folder().write("run.csv", log)); }

    ui::TimelineRow& row(const QString& name) const { return find<ui::TimelineRow>(name); }
    /// Where a moment is in a row: half way down, unless `y` is given.
    QPoint pointOf(const QString& name, double seconds, std::optional<int> y = {}) const;

    void hoverAt(double seconds) { hover(row("fpsTrack"), pointOf("fpsTrack", seconds)); }
    void dragOver(const QString& name, double from, double to);
    /// Opens a choice and takes the entry that begins with `text`.
    void choose(const QString& name, const QString& text);

    /// The value on a headline card.
    std::string figure(const QString& title) const;
    const std::vector<Marker>& markers() { return session().annotations().markers; }

    /// Whether the range's ends are within two pixels of these times.
    bool isAbout(std::optional<TimeRange> range, double start, double end) const;
};

} // namespace framelens::test
