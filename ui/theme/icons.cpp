#include "ui/theme/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

#include <utility>

namespace framelens::ui::theme {
namespace {

/// Draws an SVG at whatever size is asked for, with the theme's colour as its `currentColor`.
class TintedIcon : public QIconEngine {
public:
    TintedIcon(QByteArray svg, QColor Colors::* color) : m_svg(std::move(svg)), m_color(color) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override {
        QByteArray svg = m_svg;
        svg.replace("currentColor", (colors().*m_color).name().toLatin1());
        painter->save();
        painter->setOpacity(mode == QIcon::Disabled ? 0.4 : 1.0);
        QSvgRenderer(svg).render(painter, rect);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

    QIconEngine* clone() const override { return new TintedIcon(m_svg, m_color); }

private:
    QByteArray m_svg;
    QColor Colors::* m_color;
};

} // namespace

QIcon icon(const QString& name, QColor Colors::* color) {
    QFile file(":/icons/" + name + ".svg");
    return file.open(QIODevice::ReadOnly) ? QIcon(new TintedIcon(file.readAll(), color)) : QIcon();
}

} // namespace framelens::ui::theme
