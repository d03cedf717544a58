#pragma once

#include "framelens/app/compare.h"
#include "ui/widgets/card.h"

class QMenu;
class QTableView;
class QToolButton;

namespace framelens::ui {

class Label;
class RowModel;

/// The table of a comparison. One row is selected whenever there is any.
class RowTable : public Card {
    Q_OBJECT

public:
    RowTable();

    /// Keeps the row that the user chose if it is still there, and else selects the worst.
    void setComparison(const app::Comparison& comparison);
    /// Takes effect with the next comparison that has such a row.
    void choose(const app::Subject& subject, const std::string& quantityKey);
    /// Null if there are no rows.
    const app::Row* selectedRow() const;
    /// Takes the focus, and selects a row further down or up.
    void step(int rows);

Q_SIGNALS:
    void rowChanged();
    void rowActivated();
    void menuRequested(const QPoint& globalPosition);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showRows();
    void showSubjects();
    void fitHeight();
    void fitColumns();

    app::Comparison m_comparison;
    std::optional<app::Subject> m_only;
    std::optional<std::pair<app::Subject, std::string>> m_chosen; ///< With the quantity's key.
    bool m_isExpanded = false;
    bool m_isFilling = false;
    RowModel* m_model;
    QTableView* m_view;
    QWidget* m_footer;
    QToolButton* m_subjects;
    Label* m_count;
    QToolButton* m_expand;
};

} // namespace framelens::ui
