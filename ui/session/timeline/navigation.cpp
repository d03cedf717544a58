#include "ui/session/timeline/navigation.h"

#include "ui/state/viewport.h"

namespace framelens::ui {

void goTo(Viewport& view, Nanos time) {
    view.setCursor(time);
    view.reveal(view.cursor());
}

void stepFrame(Viewport& view, const Stream& stream, Direction direction) {
    const std::vector<Nanos>& ends = stream.isSampled() ? stream.fpsReadings.times : stream.ends;
    const auto here = std::ranges::lower_bound(ends, view.cursor());
    if (direction == Direction::Back) {
        goTo(view, here == ends.begin() ? view.span().start : *(here - 1));
    } else if (here != ends.end()) {
        const bool isInFrame =
            !stream.isSampled() && view.cursor() > *here - stream.frameTimes[here - ends.begin()];
        const auto next = std::ranges::upper_bound(ends, isInFrame ? *here : view.cursor());
        goTo(view, next == ends.end() ? ends.back() : *next);
    }
}

void panStep(Viewport& view, Direction direction) {
    const Nanos before = view.visible().start;
    view.pan(view.visible().length() / 6 * static_cast<int>(direction));
    view.setCursor(view.cursor() + view.visible().start - before);
}

void markStart(Viewport& view) {
    const Nanos end = view.selection().value_or(view.span()).end;
    view.setSelection(TimeRange{view.cursor(), end > view.cursor() ? end : view.span().end});
}

void markEnd(Viewport& view) {
    const Nanos start = view.selection().value_or(view.span()).start;
    view.setSelection(TimeRange{start < view.cursor() ? start : view.span().start, view.cursor()});
}

} // namespace framelens::ui
