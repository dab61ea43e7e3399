/* GET /health and GET /metrics. */
#include "server/api/api.h"
#include "server/api/version.h"

bool health_answer(request *asked, reply *out) {
    (void)asked;
    return reply_json(out, json_pack("{ssss}", "status", "ok", "version", HANOID_VERSION));
}

bool metrics_answer(request *asked, reply *out) {
    const api *shared = asked->context;
    char text[REPLY_MAX_TEXT];
    builder report = builder_over(text, sizeof text);
    shared->write_metrics(shared->owner, &report);
    return reply_copy(out, "text/plain; version=0.0.4; charset=utf-8", (span){text, report.size});
}
