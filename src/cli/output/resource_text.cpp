#include "src/cli/output/resource_text.h"

#include "framelens/report/resources.h"

namespace framelens::cli {

Table resourcesTable(const Session& session, const app::Review& review) {
    Table table({{"Counter"}, {"Key"}, {"Figures"}, {"Note"}});
    for (const metrics::Resource& resource : app::resourcesOf(session)) {
        const app::CounterScope scope = app::counterScopeOf(session, review);
        const app::ResourceReview whole =
            app::reviewResources({&resource, 1}, *scope.timeline, scope.range).front();
        table.addRow({resource.traits().label, resource.traits().key,
                      report::figuresText(whole.figures), report::remarksOn(resource, whole)});
    }
    return table;
}

} // namespace framelens::cli
