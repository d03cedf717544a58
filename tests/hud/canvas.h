#pragma once

#include "tests/support/catch.h"

#include <QCoreApplication>
#include <QPainter>
#include <QTest>
#include <QWidget>

#include <chrono>
#include <functional>
#include <thread>
#include <utility>

namespace framelens::test {

/// Waits for as long as the busiest machine could need.
inline void waitUntil(const std::function<bool()>& isDone) {
    REQUIRE(QTest::qWaitFor(isDone, 60'000));
}

/// A plain widget that counts its paints, and can be made to stall in the next.
class Canvas : public QWidget {
public:
    explicit Canvas(QWidget* parent = nullptr) : QWidget(parent) { resize(480, 320); }

    void open() {
        show();
        REQUIRE(QTest::qWaitForWindowExposed(this, 60'000));
        QCoreApplication::processEvents();
    }

    /// Paints one frame in the usual way.
    void draw(std::chrono::milliseconds cost = {}) {
        stall = cost;
        update();
        QCoreApplication::sendPostedEvents(window(), QEvent::UpdateRequest);
    }

    int paints = 0;
    QColor colour = Qt::white;
    std::chrono::milliseconds stall{0};

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        ++paints;
        QPainter(this).fillRect(rect(), colour);
        std::this_thread::sleep_for(std::exchange(stall, {}));
    }
};

} // namespace framelens::test
