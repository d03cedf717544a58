#include "ui/picker/runs/short_names.h"

#include <algorithm>

namespace framelens::ui {
namespace {

constexpr qsizetype longestWhole = 14;
constexpr qsizetype context = 2;

/// Cutting before `at` would make one number read as another, or break a character.
bool isBadCut(const QString& name, qsizetype at) {
    return at > 0 && at < name.size() &&
           (name[at].isLowSurrogate() || (name[at - 1].isDigit() && name[at].isDigit()));
}

QString cut(const QString& name, qsizetype head, qsizetype tail) {
    qsizetype from = std::max<qsizetype>(head - context, 0);
    qsizetype to = std::min(std::max(name.size() - tail, head) + context, name.size());
    while (isBadCut(name, from)) {
        --from;
    }
    while (isBadCut(name, to)) {
        ++to;
    }
    return (from > 0 ? "…" : "") + name.mid(from, to - from) + (to < name.size() ? "…" : "");
}

} // namespace

QStringList shortNames(QStringList names) {
    const auto isLong = [](const QString& name) { return name.size() > longestWhole; };
    const auto found = std::ranges::find_if(names, isLong);
    if (found == names.end()) {
        return names;
    }
    const QString& first = *found;
    qsizetype head = first.size();
    qsizetype tail = first.size();
    bool allAlike = true;
    for (const QString& name : std::as_const(names)) {
        if (isLong(name) && name != first) {
            allAlike = false;
            head =
                std::min<qsizetype>(head, std::ranges::mismatch(first, name).in1 - first.begin());
            tail = std::min<qsizetype>(
                tail,
                std::mismatch(first.rbegin(), first.rend(), name.rbegin(), name.rend()).first -
                    first.rbegin());
        }
    }
    for (QString& name : names) {
        if (isLong(name)) {
            name = allAlike ? cut(name, 0, name.size() - context) : cut(name, head, tail);
        }
    }
    return names;
}

} // namespace framelens::ui
