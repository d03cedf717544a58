#include "ui/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QProxyStyle>

#include <utility>

namespace framelens::ui::theme {
namespace {

Scheme currentScheme = Scheme::Dark;

const Colors dark{.window = 0x14171c,
                  .surface = 0x1c2027,
                  .raised = 0x282d37,
                  .line = 0x2e343f,
                  .text = 0xe6e9ef,
                  .dim = 0x939cab,
                  .accent = 0x4c9aff,
                  .onAccent = 0x0b1220,
                  .selected = 0x22344d,
                  .good = 0x46c28a,
                  .warning = 0xf2b13e,
                  .warningFill = 0xf2b13e,
                  .bad = 0xf76666,
                  .second = 0xb189f9};

const Colors light{.window = 0xf2f4f7,
                   .surface = 0xffffff,
                   .raised = 0xe9ecf1,
                   .line = 0xd8dde5,
                   .text = 0x1a1f29,
                   .dim = 0x5d6778,
                   .accent = 0x1668dc,
                   .onAccent = 0xffffff,
                   .selected = 0xdce9fc,
                   .good = 0x147a4c,
                   .warning = 0xa66300,
                   .warningFill = 0xe8930c,
                   .bad = 0xcf2e3a,
                   .second = 0x7743d6};

/// Fusion, without underlined menu letters and stock icons on buttons.
class PlainStyle : public QProxyStyle {
public:
    PlainStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* details) const override {
        if (hint == SH_UnderlineShortcut || hint == SH_DialogButtonBox_ButtonsHaveIcons) {
            return 0;
        }
        return QProxyStyle::styleHint(hint, option, widget, details);
    }
};

QPalette paletteOf(const Colors& c) {
    QPalette palette(c.surface, c.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::ToolTipText, QPalette::HighlightedText}) {
        palette.setColor(role, c.text);
        palette.setColor(QPalette::Disabled, role, withAlpha(c.dim, 0.6));
    }
    palette.setColor(QPalette::Base, c.window);
    palette.setColor(QPalette::AlternateBase, c.surface);
    palette.setColor(QPalette::ToolTipBase, c.raised);
    palette.setColor(QPalette::PlaceholderText, c.dim);
    palette.setColor(QPalette::Highlight, c.selected);
    palette.setColor(QPalette::Link, c.accent);
    return palette;
}

QString styleSheetOf(const Colors& c) {
    QFile file(":/styles/framelens.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::pair<const char*, QColor> names[] = {
        {"@window", c.window},
        {"@surface", c.surface},
        {"@raised", c.raised},
        {"@line", c.line},
        {"@text", c.text},
        {"@dim", c.dim},
        {"@faint", withAlpha(c.dim, 0.55)},
        {"@accent", c.accent},
        {"@onAccent", c.onAccent},
        {"@selected", c.selected},
        {"@good", c.good},
        {"@warning", c.warning},
        {"@bad", c.bad},
        {"@second", c.second},
        {"@tintWarning", withAlpha(c.warningFill, 0.12)},
        {"@tintGood", withAlpha(c.good, 0.12)},
        {"@tintBad", withAlpha(c.bad, 0.12)},
    };
    for (const auto& [name, color] : names) {
        sheet.replace(name, color.name(QColor::HexArgb));
    }
    return sheet;
}

} // namespace

void apply(Scheme scheme) {
    currentScheme = scheme;
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new PlainStyle);
        QApplication::setFont(font(TextSize::Body));
    }
    qApp->setStyleSheet({}); // Replacing a sheet restyles each widget once for every ancestor.
    QApplication::setPalette(paletteOf(colors()));
    qApp->setStyleSheet(styleSheetOf(colors()));
}

Scheme scheme() {
    return currentScheme;
}

const Colors& colors() {
    return currentScheme == Scheme::Dark ? dark : light;
}

QColor withAlpha(QColor color, double alpha) {
    color.setAlphaF(static_cast<float>(alpha));
    return color;
}

QFont font(TextSize size, QFont::Weight weight) {
    QFont font("Inter");
    font.setStyleHint(QFont::SansSerif);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setPixelSize(size == TextSize::Small ? 12 : size == TextSize::Body ? 14 : 24);
    font.setWeight(weight);
#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)
    font.setFeature("tnum", 1);
#endif
    return font;
}

} // namespace framelens::ui::theme
