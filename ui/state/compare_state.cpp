#include "ui/state/compare_state.h"

namespace framelens::ui {

CompareState::CompareState(Workbench& workbench) : m_workbench(workbench) {}

} // namespace framelens::ui
