#include "resources/samples/recorder/phone_screens.h"

#include "resources/samples/recorder/art.h"

#include <array>
#include <cmath>

namespace samples {
namespace {

const QColor brand{0x12805c};
const QColor paper{0xf5f6f3};
const QColor ink{0x17211d};
const QColor dimInk{0x66736d};
const QColor skeleton{0xdfe3df};

struct App {
    const char* name;
    const char* symbol;
    QRgb colour;
};

constexpr int fellwalk = 5;
constexpr int tarnstay = 6;
constexpr std::array<App, 12> apps{{{"Mail", "✉", 0x3b82f6},
                                    {"Music", "♫", 0xec4870},
                                    {"Weather", "☀", 0xf5a623},
                                    {"Notes", "✎", 0x8b5cf6},
                                    {"Health", "♥", 0xef5350},
                                    {"Fellwalk", "", 0x12805c},
                                    {"Tarnstay", "✈", 0x4f46e5},
                                    {"Chess", "♞", 0x475569},
                                    {"Cloud", "☁", 0x60a5fa},
                                    {"Tasks", "✔", 0xf97316},
                                    {"Garden", "✿", 0x65a30d},
                                    {"Settings", "⚙", 0x64748b}}};

QRectF iconAt(int index) {
    const int row = index / 4;
    return {24.0 + 84 * (index % 4), 250.0 + 100 * row, 60, 60};
}

void drawLogo(QPainter& painter, QPointF centre, double scale) {
    painter.save();
    painter.translate(centre);
    painter.scale(scale, scale);
    painter.setBrush(Qt::white);
    painter.drawPolygon(QPolygonF{{-20, 14}, {-6, -13}, {3, 4}, {9, -4}, {20, 14}});
    painter.setBrush(dusk.sun);
    painter.drawEllipse(QPointF(11, -13), 4, 4);
    painter.restore();
}

void drawAppFrame(QPainter& painter) {
    painter.fillRect(phoneScreen, paper);
    drawLabel(painter, {20, 44, 260, 36}, "Walks near you", {25, ink, QFont::Bold});
    fillRounded(painter, {304, 44, 36, 36}, 18, brand);
    drawLogo(painter, {322, 61}, 0.55);
    drawSystemBars(painter, ink);
}

struct Walk {
    const char* name;
    const char* details;
    const char* rating;
    Palette palette;
};

void drawCard(QPainter& painter, const Walk& walk, double top, bool loaded) {
    const QRectF picture(20, top, 320, 148);
    if (!loaded) {
        fillRounded(painter, picture, 14, skeleton);
        fillRounded(painter, {20, top + 160, 170, 14}, 7, skeleton);
        fillRounded(painter, {20, top + 183, 230, 10}, 5, skeleton);
        return;
    }
    QImage photo(picture.size().toSize(), QImage::Format_RGB32);
    QPainter photographer(&photo);
    photographer.setRenderHint(QPainter::Antialiasing);
    drawLandscape(photographer, photo.rect(), walk.palette, top * 2);
    photographer.end();
    painter.setBrushOrigin(picture.topLeft());
    fillRounded(painter, picture, 14, photo);
    painter.setBrushOrigin(0, 0);

    const QRectF title(20, top + 156, 320, 22);
    drawLabel(painter, title, walk.name, {16, ink, QFont::DemiBold});
    drawLabel(painter, title, walk.rating, {14, brand, QFont::DemiBold, Qt::AlignRight});
    drawLabel(painter, title.translated(0, 21), walk.details, {13, dimInk});
}

} // namespace

QRectF appIcon() {
    return iconAt(fellwalk);
}

QRectF tarnstayIcon() {
    return iconAt(tarnstay);
}

void drawSystemBars(QPainter& painter, QColor colour) {
    drawLabel(painter, {20, 6, 100, 22}, "10:24", {13, colour, QFont::DemiBold});
    for (int bar = 0; bar < 4; ++bar) {
        fillRounded(painter, {292.0 + 5 * bar, 19.0 - 2.5 * bar, 3, 4 + 2.5 * bar}, 1, colour);
    }
    fillRounded(painter, {318, 12, 22, 11}, 3, colour);
    fillRounded(painter, {130, 768, 100, 4}, 2, colour);
}

void drawLauncher(QPainter& painter) {
    QLinearGradient wallpaper(phoneScreen.topLeft(), phoneScreen.bottomLeft());
    wallpaper.setStops({{0, QColor(0x0d1638)}, {0.72, morning.sky}});
    painter.fillRect(phoneScreen, wallpaper);
    drawLandscape(painter, {0, 560, 360, 220}, {morning.sky, 0xf2a58a, dusk.sun, morning.ground},
                  40);
    drawLabel(painter, {0, 84, 360, 80}, "10:24", {68, Qt::white, QFont::Light, Qt::AlignHCenter});
    drawLabel(painter, {0, 162, 360, 24}, "Clear skies, 14°",
              {15, 0xc9d6f2, QFont::Medium, Qt::AlignHCenter});
    for (int i = 0; i < std::ssize(apps); ++i) {
        const QRectF icon = iconAt(i);
        fillRounded(painter, icon, 17, QColor(apps[i].colour));
        drawLabel(painter, icon, apps[i].symbol, {30, Qt::white, QFont::Normal, Qt::AlignHCenter});
        drawLabel(painter, {icon.left() - 12, icon.bottom() + 4, 84, 18}, apps[i].name,
                  {12, Qt::white, QFont::Medium, Qt::AlignHCenter});
    }
    drawLogo(painter, appIcon().center(), 1);
    drawSystemBars(painter, Qt::white);
}

void drawSplash(QPainter& painter, double opened) {
    const double rest = std::pow(1 - opened, 2);
    const QRectF area(appIcon().topLeft() * rest,
                      appIcon().size() * rest + phoneScreen.size() * (1 - rest));
    fillRounded(painter, area, 17 * rest, brand);
    drawLogo(painter, area.center(), 2.6 - 1.6 * rest);
    if (opened >= 1) {
        drawLabel(painter, {0, 440, 360, 36}, "Fellwalk",
                  {26, Qt::white, QFont::Bold, Qt::AlignHCenter});
    }
    drawSystemBars(painter, Qt::white);
}

void drawSpinner(QPainter& painter, double seconds) {
    drawAppFrame(painter);
    painter.setPen(QPen(brand, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(QRectF(160, 370, 40, 40), static_cast<int>(-seconds * 420 * 16), 270 * 16);
}

void drawWalks(QPainter& painter, int loadedCards) {
    const std::array<Walk, 3> walks{
        {{"Larch Ridge", "8.4 km · 520 m climb · 3 h", "★ 4.8", morning},
         {"Ember Peak at sunset", "5.1 km · 340 m climb · 2 h", "★ 4.9", dusk},
         {"Northern Pass", "12.6 km · 780 m climb · 5 h", "★ 4.7", aurora}}};
    drawAppFrame(painter);
    for (int i = 0; i < std::ssize(walks); ++i) {
        drawCard(painter, walks[i], 100 + 220 * i, i < loadedCards);
    }
}

} // namespace samples
