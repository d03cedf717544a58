#pragma once

#include "framelens/app/record.h"
#include "ui/widgets/card.h"

class QPushButton;

namespace framelens::ui {

class RowList;

/// The app's layers, the likeliest first; which is being recorded; and the way to pin another.
class LayerCard : public Card {
    Q_OBJECT

public:
    LayerCard();

    void setLayers(const std::vector<app::LayerChoice>& layers, const std::string& recorded);
    bool hasPin() const { return !m_pinned.isEmpty(); }

Q_SIGNALS:
    /// Empty goes back to finding the layer.
    void pinRequested(const QString& name);

private:
    void pin(const QString& name);
    void showButtons();

    RowList* m_list;
    QPushButton* m_pin;
    QPushButton* m_unpin;
    QString m_pinned;
};

} // namespace framelens::ui
