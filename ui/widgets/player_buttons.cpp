#include "ui/widgets/player_buttons.h"

#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/player.h"

#include <QMenu>
#include <QToolButton>

namespace framelens::ui {
namespace {

QString speedText(int slowdown) {
    return slowdown == 1 ? QString("1×") : QString("1/%1×").arg(slowdown);
}

} // namespace

QToolButton* playButton(Player& player) {
    QToolButton* made = iconButton("play", QObject::tr("Play or pause (Space)"));
    made->setObjectName("play");
    const auto refresh = [made, &player] {
        made->setIcon(theme::icon(player.isPlaying() ? "pause" : "play", &theme::Colors::text));
    };
    QObject::connect(made, &QToolButton::clicked, &player, &Player::toggle);
    QObject::connect(&player, &Player::changed, made, refresh);
    refresh();
    return made;
}

QToolButton* speedButton(Player& player) {
    auto* made = new QToolButton;
    made->setObjectName("playSpeed");
    made->setToolTip(QObject::tr("Playing speed ([ slower, ] faster)"));
    made->setFocusPolicy(Qt::TabFocus);
    made->setFont(theme::font(theme::TextSize::Small, QFont::Medium));
    made->setFixedWidth(5 * theme::grid);
    made->setPopupMode(QToolButton::InstantPopup);
    made->setMenu(new QMenu(made));
    for (const int slowdown : Player::slowdowns) {
        made->menu()->addAction(speedText(slowdown), &player,
                                [&player, slowdown] { player.setSlowdown(slowdown); });
    }
    const auto refresh = [made, &player] {
        made->setText(speedText(player.slowdown()));
        made->setAccessibleName(QObject::tr("Playing speed, %1").arg(made->text()));
    };
    QObject::connect(&player, &Player::changed, made, refresh);
    refresh();
    return made;
}

} // namespace framelens::ui
