#include "framelens/hud/readout.h"

#include "src/hud/panel.h"

#include <QEvent>
#include <QPainter>

#include <utility>

namespace framelens::hud {
namespace {

void showChange(Readout& readout) {
    if (readout.size() != readout.sizeHint()) {
        readout.resize(readout.sizeHint());
        readout.updateGeometry();
    }
    readout.update();
}

} // namespace

struct Readout::Private : Panel {};

Readout::Readout(QWidget* parent) : QWidget(parent), m_private(std::make_unique<Private>()) {
    prepareForPanel(*this);
    resize(m_private->size());
}

Readout::~Readout() = default;

const Trace& Readout::trace() const {
    return m_private->trace;
}

void Readout::setTrace(Trace trace) {
    m_private->trace = std::move(trace);
    showChange(*this);
}

const Readings& Readout::readings() const {
    return m_private->readings;
}

void Readout::setReadings(const Readings& readings) {
    m_private->readings = readings;
    showChange(*this);
}

bool Readout::isCollapsed() const {
    return m_private->isCollapsed;
}

void Readout::setCollapsed(bool collapsed) {
    m_private->isCollapsed = collapsed;
    showChange(*this);
}

void Readout::setSpread(int width) {
    if (std::exchange(m_private->spread, width) != width) {
        m_private->faceRows.clear();
        showChange(*this);
    }
}

QString Readout::text() const {
    return m_private->text();
}

QSize Readout::sizeHint() const {
    return m_private->size();
}

bool Readout::event(QEvent* event) {
    if (event->type() == QEvent::Paint) {
        QPainter painter(this);
        m_private->paint(painter);
        return true;
    }
    if (m_private->takeClick(*event)) {
        showChange(*this);
        return true;
    }
    return QWidget::event(event);
}

} // namespace framelens::hud
