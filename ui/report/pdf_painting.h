#pragma once

#include "framelens/report/drawing.h"

#include <memory>
#include <string_view>

class QPainter;
class QTextLayout;

// Text and drawings on a page, in the units of report::pageWidth.
namespace framelens::ui::pdf {

struct TextStyle {
    int size = 12;
    report::Color color = report::ink::text;
    bool bold = false;
    report::Align align = report::Align::Left;
};

/// Plain text, wrapped to a width. Cheap to copy.
class Wrapped {
public:
    Wrapped(std::string_view text, const TextStyle& style, double width);

    /// Both are 0 for no text.
    int lineCount() const;
    double height() const { return lineCount() * lineHeight(); }
    double lineHeight() const { return 1.4 * m_style.size; }
    double firstLineWidth() const;

    void paint(QPainter& painter, double x, double y) const;
    /// At the painter's origin.
    void paintLine(QPainter& painter, int line) const;

private:
    TextStyle m_style;
    std::shared_ptr<QTextLayout> m_layout;
};

void paintDrawing(QPainter& painter, const report::Drawing& drawing, report::Point at,
                  double scale = 1);

} // namespace framelens::ui::pdf
