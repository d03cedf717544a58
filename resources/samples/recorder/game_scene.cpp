#include "resources/samples/recorder/game_scene.h"

#include "resources/samples/recorder/art.h"

#include <cmath>
#include <numbers>
#include <utility>

namespace samples {
namespace {

const QRectF screen{QPointF(), GameScene::size};
const QColor ember{0xff9d3c};

void drawBar(QPainter& painter, QRectF area, double share, QColor colour) {
    fillRounded(painter, area, 3, faded(Qt::white, 0.22));
    area.setWidth(area.width() * share);
    fillRounded(painter, area, 3, colour);
}

void drawTitle(QPainter& painter, double progress) {
    painter.fillRect(screen, faded(0x0a0d1c, 0.72));
    drawLabel(painter, {0, 110, screen.width(), 64}, "EMBERWING",
              {52, Qt::white, QFont::Black, Qt::AlignHCenter});
    drawBar(painter, {200, 198, 240, 6}, progress, ember);
    drawLabel(painter, {0, 214, screen.width(), 24}, "Gathering clouds",
              {13, 0xb8c0d8, QFont::Medium, Qt::AlignHCenter});
}

void drawGlider(QPainter& painter, double time) {
    const auto position = [](double at) { return QPointF(150, 175 + 48 * std::sin(at * 1.1)); };
    for (int i = 0; i < 22; ++i) {
        drawGlow(painter, position(time - i * 0.02) - QPointF(24 + i * 5, 0), 11 - i * 0.4,
                 faded(ember, 0.9 - i * 0.04));
    }
    painter.save();
    painter.translate(position(time));
    painter.rotate(12 * std::cos(time * 1.1));
    painter.setBrush(QColor(0xe8562f));
    painter.drawPolygon(QPolygonF{{34, 0}, {-26, 18}, {-18, 0}});
    painter.setBrush(QColor(0xfff4e6));
    painter.drawPolygon(QPolygonF{{34, 0}, {-34, -20}, {-18, 2}});
    painter.restore();
}

void drawRings(QPainter& painter, double time) {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(0xffd75e), 3.5));
    constexpr double spacing = 0.8;
    for (int ring = 1; ring <= 4; ++ring) {
        const double arrival = (std::floor(time / spacing) + ring) * spacing;
        painter.drawEllipse(
            QPointF(150 + (arrival - time) * 170, 175 + 48 * std::sin(arrival * 1.1)), 7, 17);
    }
}

void drawBoss(QPainter& painter, double time, int embers) {
    const QPointF centre(470, 160 + 22 * std::sin(time * 0.9));
    painter.setCompositionMode(QPainter::CompositionMode_Plus);
    for (int i = 0; i < embers; ++i) {
        const double age = std::fmod(noise(i, 1) + time * 0.16, 1);
        const double angle = (i % 5) * 0.4 * std::numbers::pi + age * 4 - time + noise(i, 2) * 0.3;
        const QPointF at =
            centre + QPointF(std::cos(angle), 0.7 * std::sin(angle)) * (40 + age * 340);
        drawGlow(painter, at, 30, faded(0xff4a1c, 0.035));
        drawGlow(painter, at, 1.5 + 3 * noise(i, 3), faded(0xffc873, 1 - age * 0.7));
    }
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);

    QPolygonF body;
    for (int i = 0; i < 20; ++i) {
        const double angle = i * std::numbers::pi / 10 + time * 0.5;
        body << centre + QPointF(std::cos(angle), std::sin(angle)) * (i % 2 == 0 ? 66 : 43);
    }
    painter.setBrush(dusk.ground);
    painter.drawPolygon(body);
    drawGlow(painter, centre, 40, 0xff3d2e);
    painter.setBrush(dusk.sun);
    painter.drawEllipse(centre, 20, 12);
    painter.setBrush(dusk.ground);
    painter.drawEllipse(centre - QPointF(4, 0), 4, 11);
}

void drawStatus(QPainter& painter, const Phase& phase, double time) {
    const QRectF line(18, 12, screen.width() - 36, 22);
    const double progress = time / phase.seconds;
    const int score = static_cast<int>(phase.stage) * 2000 + static_cast<int>(time / 0.8) * 100;
    drawLabel(painter, line, QString(phase.name).toUpper(), {13, Qt::white, QFont::Bold});
    drawLabel(painter, line, QString::number(score), {16, Qt::white, QFont::Bold, Qt::AlignRight});
    if (phase.stage == Stage::Boss) {
        drawBar(painter, {220, 20, 200, 6}, 1 - progress, 0xff5a4d);
    } else {
        drawBar(painter, {220, 20, 200, 6}, progress, Qt::white);
    }
}

} // namespace

void GameScene::updateClouds(const Phase& phase, double time) {
    const bool loading = phase.stage == Stage::Loading;
    const double lifetime = loading ? 0.2 : m_heavy ? 5.2 : 9.4;
    const int bank = static_cast<int>(phase.stage) * 100 + static_cast<int>(time / lifetime);
    if (std::exchange(m_cloudBank, bank) == bank) {
        return;
    }
    const int puffs = static_cast<int>((m_heavy || loading ? 2800 : 1500) * (0.5 + noise(bank, 9)));
    m_clouds.fill(Qt::transparent);
    QPainter painter(&m_clouds);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int i = 0; i < puffs; ++i) {
        const QPointF cloud(90 + 150 * (i % 4), 55 + 55 * noise(i % 4, 4));
        const double along = noise(i, 5) + noise(i, 6) - 1;
        drawGlow(painter, cloud + QPointF(70 * along, -16 * noise(i, 7) * (1 - std::abs(along))),
                 12, faded(Qt::white, 0.045));
    }
}

QImage GameScene::render(const Phase& phase, double time) {
    updateClouds(phase, time);
    QImage picture(size, QImage::Format_RGB32);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::array palettes{dusk, morning, dusk, aurora};
    drawLandscape(painter, screen, palettes.at(static_cast<int>(phase.stage)), time * 45);
    if (phase.stage == Stage::Loading) {
        drawTitle(painter, time / phase.seconds);
        return picture;
    }
    const int drift = static_cast<int>(time * 20) % size.width();
    painter.setOpacity(phase.stage == Stage::Foothills ? 0.55 : 0.15);
    painter.drawImage(-drift, 0, m_clouds);
    painter.drawImage(size.width() - drift, 0, m_clouds);
    painter.setOpacity(1);
    if (phase.stage == Stage::Boss) {
        const double fury =
            std::sin(std::numbers::pi * time / phase.seconds) * (0.75 + 0.25 * std::sin(time * 14));
        drawBoss(painter, time, 100 + static_cast<int>(fury * (m_heavy ? 680 : 340)));
    } else {
        drawRings(painter, time);
    }
    drawGlider(painter, time);
    drawStatus(painter, phase, time);
    return picture;
}

} // namespace samples
