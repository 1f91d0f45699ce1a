import type { Endpoint } from './endpoint';

/** Where clients start. A request that does not ask for JSON or HAL gets the home page instead. */
export const INDEX: Endpoint = {
  method: 'get',
  path: '/',
  access: 'read',
  when: (request) => request.accepts('text/html', 'application/hal+json', 'application/json') !== 'text/html',
  answer: async (_store, { links, self }) => ({
    status: 200,
    body: {
      _links: {
        self,
        'pb:publish-contracts': links.to`/contracts/publish`,
        'pb:publish-pact': links.to`/pacts/provider/{provider}/consumer/{consumer}/version/{consumerApplicationVersion}`,
        'pb:latest-pact-versions': links.to`/pacts/latest`,
        'pb:provider-pacts': links.to`/pacts/provider/{provider}`,
        'pb:provider-pacts-with-tag': links.to`/pacts/provider/{provider}/tag/{tag}`,
        'pb:latest-provider-pacts': links.to`/pacts/provider/{provider}/latest`,
        'pb:latest-provider-pacts-with-tag': links.to`/pacts/provider/{provider}/latest/{tag}`,
        'pb:provider-pacts-for-verification': links.to`/pacts/provider/{provider}/for-verification`,
        'pb:pacticipants': links.to`/pacticipants`,
        'pb:pacticipant': links.to`/pacticipants/{pacticipant}`,
        'pb:pacticipant-version': links.to`/pacticipants/{pacticipant}/versions/{version}`,
        'pb:pacticipant-version-tag': links.to`/pacticipants/{pacticipant}/versions/{version}/tags/{tag}`,
        'pb:pacticipant-branch': links.to`/pacticipants/{pacticipant}/branches/{branch}`,
        'pb:pacticipant-branch-version': links.to`/pacticipants/{pacticipant}/branches/{branch}/versions/{version}`,
        'pb:latest-version': links.to`/pacticipants/{pacticipant}/latest-version`,
        'pb:latest-tagged-version': links.to`/pacticipants/{pacticipant}/latest-version/{tag}`,
        'pb:environments': links.to`/environments`,
        // Listed so that a client gets as far as being told why they are not served.
        'pb:webhooks': links.to`/webhooks`,
        'pb:webhook': links.to`/webhooks/{uuid}`,
      },
    },
  }),
};
