#pragma once

#include <QImage>
#include <QObject>

class QMenu;
class QPainter;
class QWidget;

// Takes any chart out of the window as a picture.
namespace framelens::ui {

/// Gives a chart a context menu that copies or saves it, and lets the File menu find it. `name`
/// stands in that menu and is the suggested file name. Call it again to change the name.
/// `ruler`, a widget of the same width, goes above the chart in its picture.
void offerChartExport(QWidget& chart, const QString& name, QWidget* ruler = nullptr);

/// For a chart with a context menu of its own, which it must keep by setting the policy
/// Qt::DefaultContextMenu or Qt::CustomContextMenu after offerChartExport().
void addChartActions(QMenu& menu, QWidget& chart);

QString chartName(const QWidget& chart);

/// The offered charts that are on show, the largest first.
QList<QWidget*> chartsIn(const QWidget& parent);

/// At twice its size, on the theme's background.
QImage chartPicture(QWidget& chart);

/// Whether chartPicture() is painting the widget, which then leaves out the cursor.
bool isPosing(const QWidget& widget);

/// Device pixels to one of the painter's. A chart that caches a pixmap makes it at this ratio
/// rather than the screen's, so that it is sharp in chartPicture() too.
double pixelRatioOf(const QPainter& painter);

/// Carries a window's requests to the part that can report on them and write files.
class ChartRequests : public QObject {
    Q_OBJECT

public:
    static ChartRequests& of(QWidget& anyInWindow);

Q_SIGNALS:
    void copyRequested(QWidget* chart);
    void saveRequested(QWidget* chart);

private:
    explicit ChartRequests(QObject* window) : QObject(window) {}
};

} // namespace framelens::ui
