#pragma once

#include "framelens/hud/readout.h"

#include <QColor>
#include <QImage>

class QPainter;

namespace framelens::hud {

namespace colours {
constexpr QColor backdrop{18, 21, 27, 235};
constexpr QColor label{168, 177, 191};
constexpr QColor plain{241, 243, 246};
constexpr QColor green{74, 222, 128};
constexpr QColor amber{251, 191, 36};
constexpr QColor red{255, 122, 122};
} // namespace colours

/// What a HUD or a readout shows, and how it looks.
struct Panel {
    struct Row {
        QString label;
        QString value;
        QColor colour = colours::plain;

        bool operator==(const Row&) const = default;
    };

    Trace trace;
    Readings readings;
    int spread = 0; ///< The width to lay the rows out beside the trace in; 0 puts them under it.
    bool isCollapsed = false;
    bool showsPresented = false;
    bool awaitsMaxFps = false; ///< If so, an empty MAX FPS is a dash and not replaced by FPS.

    /// All but the trace, as last painted. It changes far less often than it is shown.
    mutable QImage face;
    mutable std::vector<Row> faceRows;

    /// The headline, then the rows under the trace.
    std::vector<Row> rows() const;
    QString text() const;
    QSize size() const;
    void paint(QPainter& painter) const;

    /// Acts on a press of a mouse button. False for any other event.
    bool takeClick(const QEvent& event);
};

/// Gives a widget that shows a panel its fixed size policy, no focus and no context menu.
void prepareForPanel(QWidget& widget);

} // namespace framelens::hud
