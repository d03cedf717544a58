#pragma once

#include "ui/widgets/card.h"
#include "ui/widgets/label.h"

namespace framelens::ui {

/// One headline number as people read it.
struct Figure {
    QString title;
    QString value;
    QString unit;
    QString note;
    Tone noteTone = Tone::Dim;
    QString explanation; ///< Shown on hover.
};

class FigureCard : public Card {
    Q_OBJECT

public:
    FigureCard();

    void setFigure(const Figure& figure);
    const Figure& figure() const { return m_figure; }

private:
    Figure m_figure;
    Label* m_title;
    Label* m_value;
    Label* m_unit;
    Label* m_note;
};

} // namespace framelens::ui
