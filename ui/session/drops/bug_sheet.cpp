#include "ui/session/drops/bug_sheet.h"

#include "ui/theme/theme.h"
#include "ui/widgets/picture_painting.h"
#include "ui/widgets/qt_text.h"

#include <QPainter>

namespace framelens::ui {
namespace {

using theme::grid;

constexpr int sharpness = 2;
constexpr int margin = 2 * grid;
constexpr int titleHeight = 4 * grid;
constexpr int captionHeight = 3 * grid;
constexpr int widestPicture = 50 * grid;
constexpr int nameWidth = 14 * grid;
constexpr int factGap = 4;
constexpr int wrapping = Qt::TextWordWrap;

QImage blankSheet(QSize size) {
    QImage image(size * sharpness, QImage::Format_RGB32);
    image.fill(theme::colors().window);
    return image;
}

} // namespace

QImage illustrationOf(const BugSheet& sheet) {
    const QRect chart({grid, margin + titleHeight}, sheet.chart.size() / sharpness);
    const QSizeF shape =
        turned(sheet.picture.size(), sheet.quarterTurns)
            .scaled(widestPicture, chart.height() - captionHeight - grid, Qt::KeepAspectRatio);
    const QRectF picture(QPointF(chart.right() + grid, chart.top() + grid), shape);
    const int right =
        sheet.picture.isNull() ? chart.right() + grid : qRound(picture.right()) + margin;

    QImage image = blankSheet({right, chart.bottom() + grid});
    QPainter painter(&image);
    painter.scale(sharpness, sharpness);
    painter.setFont(theme::font(theme::TextSize::Body, QFont::DemiBold));
    painter.setPen(theme::colors().text);
    painter.drawText(QRect(margin, margin, right - 2 * margin, titleHeight), Qt::AlignVCenter,
                     toQt(sheet.report.title));
    painter.drawImage(chart, sheet.chart);
    if (!sheet.picture.isNull()) {
        paintPicture(painter, picture, sheet.picture, sheet.quarterTurns, theme::cornerRadius);
        painter.setFont(theme::font(theme::TextSize::Small));
        painter.setPen(theme::colors().dim);
        painter.drawText(QRectF(picture.bottomLeft(), QSizeF(widestPicture, captionHeight)),
                         Qt::AlignVCenter, sheet.pictureCaption);
    }
    painter.end();
    return image;
}

QImage withFacts(const QImage& illustration, const std::vector<Fact>& facts) {
    const QRect top({}, illustration.size() / sharpness);
    const QFont font = theme::font(theme::TextSize::Body);
    const int valueWidth = top.width() - 2 * margin - nameWidth;
    std::vector<QRect> values;
    int y = top.height();
    for (const Fact& fact : facts) {
        const int height = QFontMetrics(font)
                               .boundingRect(0, 0, valueWidth, 0, wrapping, toQt(fact.value))
                               .height();
        values.emplace_back(margin + nameWidth, y, valueWidth, height + factGap);
        y += height + factGap;
    }

    QImage image = blankSheet({top.width(), y + margin});
    QPainter painter(&image);
    painter.scale(sharpness, sharpness);
    painter.drawImage(top, illustration);
    painter.setFont(font);
    for (std::size_t i = 0; i < facts.size(); ++i) {
        painter.setPen(theme::colors().dim);
        painter.drawText(values[i].translated(-nameWidth, 0), 0, toQt(facts[i].name));
        painter.setPen(theme::colors().text);
        painter.drawText(values[i], wrapping, toQt(facts[i].value));
    }
    painter.end();
    return image;
}

} // namespace framelens::ui
