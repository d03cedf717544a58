#include "ui/widgets/chart_export.h"

#include "ui/theme/theme.h"
#include "ui/widgets/card.h"

#include <QMenu>
#include <QPainter>

#include <algorithm>

namespace framelens::ui {
namespace {

constexpr const char* nameProperty = "chartName";
constexpr const char* rulerProperty = "chartRuler";
constexpr const char* posingProperty = "chartIsPosing";
constexpr int pictureScale = 2;

QColor backgroundOf(const QWidget& chart) {
    for (const QWidget* above = &chart; above; above = above->parentWidget()) {
        if (qobject_cast<const Card*>(above)) {
            return theme::colors().surface;
        }
    }
    return theme::colors().window;
}

QImage rendered(QWidget& widget) {
    QImage image(widget.size() * pictureScale, QImage::Format_RGB32);
    image.setDevicePixelRatio(pictureScale);
    image.fill(backgroundOf(widget));
    widget.window()->setProperty(posingProperty, true);
    widget.render(&image, {}, {}, QWidget::DrawChildren);
    widget.window()->setProperty(posingProperty, false);
    image.setDevicePixelRatio(1);
    return image;
}

} // namespace

void offerChartExport(QWidget& chart, const QString& name, QWidget* ruler) {
    chart.setProperty(rulerProperty, QVariant::fromValue(ruler));
    const bool isNew = !chart.property(nameProperty).isValid();
    chart.setProperty(nameProperty, name);
    if (!isNew) {
        return;
    }
    chart.setContextMenuPolicy(Qt::ActionsContextMenu);
    for (const auto& [text, request] :
         {std::pair(QObject::tr("Copy as picture"), &ChartRequests::copyRequested),
          std::pair(QObject::tr("Save as PNG…"), &ChartRequests::saveRequested)}) {
        auto* action = new QAction(text, &chart);
        QObject::connect(action, &QAction::triggered, &chart, [&chart, signal = request] {
            (ChartRequests::of(chart).*signal)(&chart);
        });
        chart.addAction(action);
    }
}

void addChartActions(QMenu& menu, QWidget& chart) {
    menu.addSeparator();
    menu.addActions(chart.actions());
}

QString chartName(const QWidget& chart) {
    return chart.property(nameProperty).toString();
}

QList<QWidget*> chartsIn(const QWidget& parent) {
    QList<QWidget*> charts = parent.findChildren<QWidget*>();
    charts.removeIf([](const QWidget* widget) {
        return !widget->isVisible() || !widget->property(nameProperty).isValid();
    });
    std::ranges::stable_sort(charts, std::greater(),
                             [](const QWidget* chart) { return chart->width() * chart->height(); });
    return charts;
}

QImage chartPicture(QWidget& chart) {
    auto* ruler = chart.property(rulerProperty).value<QWidget*>();
    const QImage head = ruler ? rendered(*ruler) : QImage();
    const QImage body = rendered(chart);

    constexpr int margin = theme::grid * pictureScale;
    QImage picture(body.size().grownBy({margin, margin + head.height(), margin, margin}),
                   body.format());
    picture.fill(backgroundOf(chart));
    QPainter painter(&picture);
    painter.drawImage(margin, margin, head);
    painter.drawImage(margin, margin + head.height(), body);
    painter.end();
    return picture;
}

bool isPosing(const QWidget& widget) {
    return widget.window()->property(posingProperty).toBool();
}

double pixelRatioOf(const QPainter& painter) {
    return painter.deviceTransform().m11();
}

ChartRequests& ChartRequests::of(QWidget& anyInWindow) {
    QWidget* window = anyInWindow.window();
    auto* requests = window->findChild<ChartRequests*>(QString(), Qt::FindDirectChildrenOnly);
    return requests ? *requests : *new ChartRequests(window);
}

} // namespace framelens::ui
