#include "ui/session/timeline/time_text.h"

#include "framelens/core/text.h"
#include "ui/widgets/qt_text.h"

namespace framelens::ui {

QString lengthText(Nanos length) {
    if (length < std::chrono::seconds(1)) {
        return toQt(numberText(toMillis(length)) + " ms");
    }
    return toQt(length < std::chrono::minutes(1) ? numberText(toSeconds(length), 1) + " s"
                                                 : clockText(length));
}

QString rangeText(TimeRange range) {
    return toQt(clockText(range.start, 3) + " – " + clockText(range.end, 3));
}

QString frameTimeText(Nanos time) {
    return toQt(numberText(toMillis(time), 1) + " ms");
}

} // namespace framelens::ui
