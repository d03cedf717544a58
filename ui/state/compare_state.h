#pragma once

#include "framelens/app/compare.h"

#include <QObject>

namespace framelens::ui {

class Workbench;

/// The sides that are being compared, and what comparing them gave.
class CompareState : public QObject {
    Q_OBJECT

public:
    explicit CompareState(Workbench& workbench);

    /// One for each side after the baseline; empty until there are two sides.
    const std::vector<app::Comparison>& comparisons() const { return m_comparisons; }

Q_SIGNALS:
    void comparisonsChanged();

private:
    Workbench& m_workbench;
    std::vector<app::Comparison> m_comparisons;
};

} // namespace framelens::ui
