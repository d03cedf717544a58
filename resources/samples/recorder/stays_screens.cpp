#include "resources/samples/recorder/stays_screens.h"

#include "resources/samples/recorder/art.h"
#include "resources/samples/recorder/phone_screens.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

#include <array>

namespace samples {
namespace {

const QColor brand{0x4f46e5};
const QColor paper{0xf6f5fa};
const QColor ink{0x1b1a2e};
const QColor dimInk{0x6b6a80};
const QColor skeleton{0xe2e1eb};

class View : public QWidget {
public:
    View(QWidget* parent, Painting painting) : QWidget(parent), m_painting(std::move(painting)) {}

protected:
    void paintEvent(QPaintEvent*) override {
        if (m_painting) {
            QPainter painter(this);
            painter.setRenderHint(QPainter::Antialiasing);
            m_painting(painter, rect());
        }
    }

private:
    Painting m_painting;
};

void addText(QWidget* parent, const char* name, QRect area, const QString& text,
             const TextStyle& style) {
    addView(parent, name, area, [=](QPainter& painter, QRectF own) {
        drawLabel(painter, own, text, style);
    })->setAccessibleName(text);
}

Painting rounded(double radius, const QBrush& brush) {
    return [=](QPainter& painter, QRectF area) { fillRounded(painter, area, radius, brush); };
}

QRect placeOf(int index) {
    const int card = index - 1;
    return index == 0 ? QRect(20, 150, 320, 168)
                      : QRect(20 + 166 * (card % 2), 362 + 174 * (card / 2), 154, 166);
}

QSize photoSizeOf(int index) {
    return index == 0 ? placeOf(0).size() : QSize(154, 118);
}

/// A cabin among firs, on a picture that is 100 high.
void drawCabin(QPainter& painter, double width, const Palette& palette, int seed) {
    painter.setBrush(palette.ground.darker(140));
    for (int i = 0; i < 16; ++i) {
        const double x = width * (i + noise(i, seed)) / 16;
        const double height = 16 + 20 * noise(i, seed + 9);
        for (int tier = 0; tier < 3; ++tier) {
            const double top = 100 - height + tier * height / 4;
            const double half = height * (0.12 + 0.05 * tier);
            painter.drawPolygon(
                QPolygonF{{x, top}, {x + half, top + height / 2}, {x - half, top + height / 2}});
        }
    }
    const double x = width * (seed == 0 ? 0.8 : 0.3 + 0.4 * noise(seed, 3));
    drawGlow(painter, {x, 86}, 30, faded(0xffb84d, 0.45));
    painter.setBrush(QColor(0x2a1712));
    painter.drawPolygon(QPolygonF{{x, 56}, {x + 21, 96}, {x - 21, 96}});
    painter.setBrush(QColor(0xffc866));
    painter.drawPolygon(QPolygonF{{x, 65}, {x + 14.5, 93}, {x - 14.5, 93}});
    painter.fillRect(QRectF(x - 0.7, 64, 1.4, 30), 0x2a1712);
    painter.fillRect(QRectF(x - 10, 80, 20, 1.4), 0x2a1712);
}

QImage photoOf(int index, int scale) {
    const std::array<Palette, stayCount> palettes{dusk, morning, aurora,
                                                  Palette{0x7a2f1d, 0xffc46b, 0xfff4d6, 0x2b1208},
                                                  Palette{0x141a4d, 0xb79cf2, 0xffffff, 0x0b0e2b}};
    QImage photo(photoSizeOf(index) * scale, QImage::Format_RGB32);
    QPainter painter(&photo);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(photo.height() / 100.0, photo.height() / 100.0);
    const double width = 100.0 * photo.width() / photo.height();
    drawLandscape(painter, {0, 0, width, 100}, palettes.at(index),
                  index == 0 ? 0 : 230.0 * index + 500);
    drawCabin(painter, width, palettes.at(index), index);
    return photo;
}

} // namespace

QWidget* addView(QWidget* parent, const char* name, QRect area, Painting painting) {
    auto* view = new View(parent, std::move(painting));
    view->setObjectName(name);
    view->setGeometry(area);
    view->show();
    return view;
}

QWidget* addLauncher(QWidget* parent) {
    return addView(parent, "launcher", phoneScreen.toRect(),
                   [](QPainter& painter, QRectF) { drawLauncher(painter); });
}

QWidget* addSplash(QWidget* parent) {
    QWidget* splash =
        addView(parent, "splash", phoneScreen.toRect(), [](QPainter& painter, QRectF area) {
            painter.fillRect(area, brand);
            drawSystemBars(painter, Qt::white);
        });
    addText(splash, "logo", {0, 310, 360, 100}, "✈",
            {84, Qt::white, QFont::Normal, Qt::AlignHCenter});
    addText(splash, "name", {0, 420, 360, 36}, "Tarnstay",
            {26, Qt::white, QFont::Bold, Qt::AlignHCenter});
    return splash;
}

QWidget* addHome(QWidget* parent) {
    QWidget* home =
        addView(parent, "home", phoneScreen.toRect(), [](QPainter& painter, QRectF area) {
            painter.fillRect(area, paper);
            painter.fillRect(QRectF(0, 714, 360, 66), Qt::white);
            fillRounded(painter, {20, 92, 320, 44}, 22, Qt::white);
            drawSystemBars(painter, ink);
        });
    addText(home, "title", {20, 44, 320, 36}, "Find your cabin", {25, ink, QFont::Bold});
    addText(home, "search", {40, 92, 280, 44}, "Anywhere · This weekend · 2 guests", {14, dimInk});
    addView(home, "tabs", {0, 720, 360, 42}, [](QPainter& painter, QRectF) {
        const std::array<std::array<const char*, 2>, 4> tabs{
            {{"★", "Explore"}, {"♥", "Saved"}, {"✈", "Trips"}, {"✉", "Inbox"}}};
        for (int i = 0; i < std::ssize(tabs); ++i) {
            const QColor colour = i == 0 ? brand : dimInk;
            drawLabel(painter, {90.0 * i, 0, 90, 24}, tabs[i][0],
                      {18, colour, QFont::Normal, Qt::AlignHCenter});
            drawLabel(painter, {90.0 * i, 24, 90, 16}, tabs[i][1],
                      {11, colour, QFont::Medium, Qt::AlignHCenter});
        }
    });
    return home;
}

QWidget* addSkeleton(QWidget* home) {
    addText(home, "heading", {20, 328, 320, 28}, "Quiet places nearby", {17, ink, QFont::DemiBold});
    return addView(home, "skeleton", phoneScreen.toRect(), [](QPainter& painter, QRectF) {
        for (int i = 0; i < stayCount; ++i) {
            const QPointF corner = placeOf(i).topLeft();
            fillRounded(painter, {corner, photoSizeOf(i)}, 14, skeleton);
            if (i > 0) {
                fillRounded(painter, {corner + QPointF(0, 127), QSizeF(110, 12)}, 6, skeleton);
                fillRounded(painter, {corner + QPointF(0, 147), QSizeF(140, 9)}, 4, skeleton);
            }
        }
    });
}

void addStay(QWidget* home, int index, const QJsonObject& stay, const QImage& photo) {
    const QSize size = photoSizeOf(index);
    const QImage fitted = photo.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QWidget* card = addView(home, "card", placeOf(index), rounded(14, paper));
    addView(card, "photo", {QPoint(), size}, rounded(14, fitted));
    const QString name = stay["name"].toString();
    const QString details = stay["details"].toString();
    if (index == 0) {
        addText(card, "name", {16, 12, 288, 26}, name, {20, Qt::white, QFont::Bold});
        addText(card, "details", {16, 38, 288, 18}, details, {13, Qt::white, QFont::Medium});
    } else {
        addText(card, "name", {0, 123, 154, 20}, name, {14, ink, QFont::DemiBold});
        addText(card, "details", {0, 142, 154, 18}, details, {12, dimInk});
    }
}

bool writeServerFiles(const QString& folder) {
    const std::array<std::array<const char*, 2>, stayCount> texts{
        {{"Ember Lodge", "£140 a night · ★ 4.9"},
         {"Larch Hut", "£85 a night · ★ 4.8"},
         {"Aurora Cabin", "£120 a night · ★ 4.9"},
         {"Amber Bothy", "£70 a night · ★ 4.7"},
         {"Moonlit Tarn", "£95 a night · ★ 4.8"}}};
    QJsonArray stays;
    bool written = true;
    for (int i = 0; i < stayCount; ++i) {
        stays.append(QJsonObject{{"name", texts[i][0]}, {"details", texts[i][1]}});
        written =
            written && photoOf(i, 3).save(folder + QString("/small-%1.jpg").arg(i), nullptr, 90) &&
            photoOf(i, i == 0 ? 10 : 18).save(folder + QString("/full-%1.jpg").arg(i), nullptr, 90);
    }
    QFile list(folder + "/stays.json");
    return written && list.open(QIODevice::WriteOnly) &&
           list.write(QJsonDocument(stays).toJson()) > 0;
}

} // namespace samples
