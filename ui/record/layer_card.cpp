#include "ui/record/layer_card.h"

#include "framelens/core/text.h"
#include "ui/record/row_list.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QPushButton>

namespace framelens::ui {

LayerCard::LayerCard()
    : m_list(new RowList(tr("Layers"))),
      m_pin(button(tr("Pin selected"))),
      m_unpin(button(tr("Unpin"))) {
    m_list->setEmptyText(tr("No layer of the app yet."));
    m_pin->setObjectName("pinLayer");
    m_pin->setToolTip(tr("Record the selected layer, whichever draws most (Enter)"));
    m_unpin->setObjectName("unpinLayer");
    m_unpin->setToolTip(tr("Go back to recording the layer that draws most"));
    QHBoxLayout* title = addTitle(tr("Layer"));
    for (QPushButton* each : {m_unpin, m_pin}) {
        each->setProperty("link", true);
        title->addWidget(each);
    }
    body()->addWidget(m_list, 1);

    const auto pinCurrent = [this] { pin(m_list->currentTitle()); };
    connect(m_pin, &QPushButton::clicked, this, pinCurrent);
    connect(m_list, &QListWidget::activated, this, pinCurrent);
    connect(m_unpin, &QPushButton::clicked, this, [this] { pin({}); });
    connect(m_list, &QListWidget::currentRowChanged, this, &LayerCard::showButtons);
    showButtons();
}

void LayerCard::setLayers(const std::vector<app::LayerChoice>& layers,
                          const std::string& recorded) {
    std::vector<RowList::Row> rows;
    for (const app::LayerChoice& layer : layers) {
        const auto fresh = static_cast<std::size_t>(layer.freshFrames);
        rows.push_back({toQt(layer.name),
                        tr("%1 when last compared").arg(toQt(countText(fresh, "new frame")))});
    }
    if (!recorded.empty()) {
        auto row = std::ranges::find(rows, toQt(recorded), &RowList::Row::title);
        if (row == rows.end()) {
            row = rows.insert(rows.begin(), {toQt(recorded)});
        }
        row->trailing = row->title == m_pinned ? tr("Pinned") : tr("Recorded");
        row->trailingColor = &theme::Colors::accent;
    } else if (const auto row = std::ranges::find(rows, m_pinned, &RowList::Row::title);
               row != rows.end()) {
        row->trailing = tr("Pinned");
        row->trailingColor = &theme::Colors::warning;
    }
    m_list->setRows(std::move(rows));
    if (m_list->currentRow() < 0) {
        m_list->setCurrentTitle(toQt(recorded));
    }
    showButtons();
}

void LayerCard::pin(const QString& name) {
    m_pinned = name;
    Q_EMIT pinRequested(name);
    showButtons();
}

void LayerCard::showButtons() {
    const QString current = m_list->currentTitle();
    m_pin->setVisible(!current.isEmpty() && current != m_pinned);
    m_unpin->setVisible(!m_pinned.isEmpty());
}

} // namespace framelens::ui
