#include "tests/journeys/fps_journey.h"

#include "tests/support/captures.h"
#include "ui/widgets/figure_card.h"

#include <QComboBox>

namespace framelens::test {

std::string twoSpeedLog() {
    return frameTimesCsv({{2000, 20}, {500, 40}});
}

void FpsJourney::open(const std::filesystem::path& path) {
    drop({path});
    waitUntil([this] { return session().isOpen(); });
    click(find("tab-fps"));
}

QPoint FpsJourney::pointOf(const QString& name, double seconds, std::optional<int> y) const {
    const ui::TimelineRow& in = row(name);
    return {in.plotArea().left() + qRound(in.scale().xOf(fromSeconds(seconds))),
            y.value_or(in.height() / 2)};
}

void FpsJourney::dragOver(const QString& name, double from, double to) {
    drag(row(name), pointOf(name, from), pointOf(name, to));
}

void FpsJourney::choose(const QString& name, const QString& text) {
    auto& choice = find<QComboBox>(name);
    const int index = choice.findText(text, Qt::MatchStartsWith);
    if (index < 0) {
        throw std::runtime_error("no such entry: " + text.toStdString());
    }
    click(choice);
    for (int steps = index - choice.currentIndex(); steps != 0; steps += steps > 0 ? -1 : 1) {
        press(steps > 0 ? Qt::Key_Down : Qt::Key_Up);
    }
    press(Qt::Key_Return);
}

std::string FpsJourney::figure(const QString& title) const {
    return find<ui::FigureCard>(title).figure().value.toStdString();
}

bool FpsJourney::isAbout(std::optional<TimeRange> range, double start, double end) const {
    const Nanos tolerance = row("fpsTrack").scale().lengthOf(2);
    return range && abs(range->start - fromSeconds(start)) <= tolerance &&
           abs(range->end - fromSeconds(end)) <= tolerance;
}

} // namespace framelens::test
