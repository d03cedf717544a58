#pragma once

#include "ui/session/summary/list_card.h"

namespace framelens::ui {

class Workbench;

/// What the open session is made of and where it came from.
QList<ListLine> sessionFacts(Workbench& workbench);

} // namespace framelens::ui
