#pragma once

#include "ui/widgets/card.h"

class QPushButton;

namespace framelens::ui {

class Label;
struct Picker;

/// The selected scene's response time, how finely it is known, and what the keys do next.
class ResultCard : public Card {
    Q_OBJECT

public:
    explicit ResultCard(Picker& picker);

private:
    void refresh();
    QString nextStep() const;

    Picker& m_picker;
    Label* m_title;
    Label* m_value;
    Label* m_unit;
    Label* m_resolution;
    Label* m_advice;
    QPushButton* m_done;
};

} // namespace framelens::ui
