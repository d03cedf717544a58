#include "ui/report/pdf_painting.h"

#include "framelens/media/picture_codec.h"
#include "ui/theme/theme.h"
#include "ui/widgets/qt_text.h"

#include <QPainter>
#include <QPainterPath>
#include <QTextLayout>

namespace framelens::ui::pdf {
namespace {

using namespace report;

/// Below the top of a line, in font sizes.
constexpr double baseline = 1.06;

QFont fontOf(const TextStyle& style) {
    QFont font = theme::font(theme::TextSize::Body, style.bold ? QFont::DemiBold : QFont::Normal);
    font.setPixelSize(style.size);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Shaping swaps signs beside digits for forms that have no character, so that copied text would
    // lose its minus.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

/// How much of the spare width goes to the left of the text.
double leadOf(Align align) {
    return align == Align::Left ? 0 : align == Align::Centre ? 0.5 : 1;
}

QRectF toRect(const Rect& rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

void paintShape(QPainter& painter, const Boxes& boxes) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (const Rect& rect : boxes.rects) {
        path.addRect(toRect(rect));
    }
    painter.fillPath(path, QColor(boxes.color));
}

void paintShape(QPainter& painter, const Dot& dot) {
    QPainterPath path;
    path.addEllipse({dot.centre.x, dot.centre.y}, dot.radius, dot.radius);
    painter.fillPath(path, QColor(dot.color));
}

void paintShape(QPainter& painter, const Lines& lines) {
    QPainterPath path;
    for (const std::vector<Point>& run : lines.runs) {
        if (run.size() == 1) {
            paintShape(painter, Dot{run[0], lines.width / 2, lines.color});
        } else if (!run.empty()) {
            path.moveTo(run[0].x, run[0].y);
            for (const Point& point : run) {
                path.lineTo(point.x, point.y);
            }
        }
    }
    painter.strokePath(path, QPen(QColor(lines.color), lines.width,
                                  lines.dashed ? Qt::DashLine : Qt::SolidLine, Qt::RoundCap,
                                  Qt::RoundJoin));
}

void paintShape(QPainter& painter, const Text& text) {
    const Wrapped line(text.text, {Text::size, text.color, text.bold}, 2 * pageWidth);
    line.paint(painter, text.at.x - leadOf(text.align) * line.firstLineWidth(),
               text.at.y - baseline * Text::size);
}

void paintShape(QPainter& painter, const Image& image) {
    // Qt reads JPEG only with a plug-in.
    const Picture picture = media::decodePicture(image.jpeg);
    painter.drawImage(toRect(image.rect),
                      QImage(reinterpret_cast<const uchar*>(picture.pixels.data()),
                             picture.size.width, picture.size.height, QImage::Format_RGB32)
                          .copy());
}

} // namespace

Wrapped::Wrapped(std::string_view text, const TextStyle& style, double width)
    : m_style(style),
      m_layout(std::make_shared<QTextLayout>(
          toQt(text).remove('\r').replace('\n', QChar::LineSeparator), fontOf(style))) {
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    option.setTextDirection(Qt::LeftToRight);
    m_layout->setTextOption(option);
    m_layout->beginLayout();
    for (QTextLine line = m_layout->createLine(); line.isValid(); line = m_layout->createLine()) {
        line.setLineWidth(width);
        line.setPosition({leadOf(style.align) * (width - line.naturalTextWidth()),
                          baseline * style.size - line.ascent()});
    }
    m_layout->endLayout();
}

int Wrapped::lineCount() const {
    return m_layout->text().isEmpty() ? 0 : m_layout->lineCount();
}

double Wrapped::firstLineWidth() const {
    return lineCount() == 0 ? 0 : m_layout->lineAt(0).naturalTextWidth();
}

void Wrapped::paint(QPainter& painter, double x, double y) const {
    painter.setPen(QColor(m_style.color));
    for (int line = 0; line < lineCount(); ++line) {
        m_layout->lineAt(line).draw(&painter, {x, y + line * lineHeight()});
    }
}

void Wrapped::paintLine(QPainter& painter, int line) const {
    painter.setPen(QColor(m_style.color));
    m_layout->lineAt(line).draw(&painter, {});
}

void paintDrawing(QPainter& painter, const Drawing& drawing, Point at, double scale) {
    painter.save();
    painter.translate(at.x, at.y);
    painter.scale(scale, scale);
    for (const Shape& shape : drawing.shapes) {
        std::visit([&](const auto& each) { paintShape(painter, each); }, shape);
    }
    painter.restore();
}

} // namespace framelens::ui::pdf
