# What the families' files share. Each of them is read as a continuation of this one, so it may use
# the anchors below, and adds only `paths`.
#
# No operation declares the key, the account or the scope, and a /v1 or /iacm path leaves out
# /orgs/{org}/projects/{project}: the client adds them, as src/service.rs says for each service.
# It also fills in any {account}, {org} and {project} of a path.
#
# These keys, on an operation or on its path, say the rest:
#
#   x-about         What Harness's messages call the object and its parents. "X does not exist" means
#                   "gone" only if X is one of these, the organization or the project.
#   x-scope         The deepest level that the operation takes: account, org or project (the default).
#   x-address       Its names for the account, the organization and the project, if not the service's.
#   x-git           The parameters that come from `Git`, each with its field.
#   x-paging        The parameters for the number and the size of a page. The client reads every page.
#   x-read-only     A POST that changes nothing.
#   x-secret-reply  The reply holds a credential.
#   x-routing-id    The account is also sent as `routingId`.
#   x-body          What the client does to the JSON object that it is given:
#     only, without   The properties that are sent, or those that are not.
#     add             Further properties, each with the argument that gives its value. The arguments
#                     `account`, `org` and `project` are always at hand.
#     constants       Further properties, each with its value.
#     keep-empties    Sends the empty values that the service's other operations leave out.
#     wrapper         The key under which it all goes.
#   x-reply         What the client does to the object in a reply, or to each item of a list:
#     items           The JSON pointer to the items, for the response `*list`.
#     wrapper         The key under which the object is. It also gets the time of creation beside it.
#     lift            The other properties beside it that it gets.
#     requires        The dotted path of a text without which the reply is broken.
#     add             As for a body: what the object does not say of itself, such as its parent.
#     partial         The reply to a write has less than a read, so a read must follow.
#
# And on a parameter:
#
#   x-argument      Its name in Rust, if not its own in snake case. The one that names the object
#                   is `identifier` everywhere.
#   x-constant      The value that is always sent.
openapi: 3.0.3
info: {title: Harness NextGen, version: "1"}

x-anchors:
  schemas:
    - &text {type: string}
    - &texts {type: array, items: *text}
    - &flag {type: boolean}
    - &any {type: object}
    - &objects {type: array, items: *any}
    - &bytes {type: string, format: binary}
  parameters:
    - &identifier {name: identifier, in: path, required: true, schema: *text}
    - &identifiers {name: identifiers, in: query, schema: *texts}
    - &search {name: searchTerm, in: query, schema: *text}
    - &force {name: forceDelete, in: query, schema: *flag}
    - &to-git {name: moveConfigType, in: query, required: true, schema: *text, x-constant: INLINE_TO_REMOTE}
  bodies:
    - &json {required: true, content: {application/json: {schema: *any}}}
    - &json-objects {required: true, content: {application/json: {schema: *objects}}}
    - &yaml {required: true, content: {application/yaml: {schema: *text}}}
    - &form {required: true, content: {multipart/form-data: {schema: *any}}}
  responses:
    - &done {2XX: {description: Nothing of use}}
    - &object {2XX: {description: An object, content: {application/json: {schema: {type: object, properties: {data: *any}}}}}}
    - &array {2XX: {description: Objects, content: {application/json: {schema: {type: object, properties: {data: *objects}}}}}}
    - &string {2XX: {description: Text, content: {application/json: {schema: {type: object, properties: {data: *text}}}}}}
    - &page {2XX: {description: A page, content: {application/json: {schema: {type: object, properties: {data: {type: object, properties: {content: *objects}}}}}}}}
    - &resource {2XX: {description: An object, content: {application/json: {schema: {type: object, properties: {resource: *any}}}}}}
    - &resources {2XX: {description: Objects, content: {application/json: {schema: {type: object, properties: {resource: *objects}}}}}}
    - &response {2XX: {description: An object, content: {application/json: {schema: {type: object, properties: {response: *any}}}}}}
    - &bare-object {2XX: {description: An object, content: {application/json: {schema: *any}}}}
    - &bare-array {2XX: {description: Objects, content: {application/json: {schema: *objects}}}}
    - &list {2XX: {description: Objects where x-reply.items says, content: {application/json: {schema: *any}}}}
    - &file {2XX: {description: A file, content: {"*/*": {schema: *bytes}}}}
    - &yaml-file {2XX: {description: A YAML file, content: {application/yaml: {schema: *bytes}}}}
  paging:
    - &by-index [pageIndex, pageSize]
    - &by-size [page, size]
    - &by-limit [page, limit]
  git:
    - &git-location {connectorRef: connector_ref, repoName: repo_name, filePath: file_path}
    - &git-branch {branch: branch, repoName: repo_name, loadFromFallbackBranch: load_from_fallback_branch}
    - &git-read {<<: *git-branch, Load-From-Cache: load_from_cache}
    - &git-commit {branch: branch, commitMsg: commit_message, isNewBranch: is_new_branch, baseBranch: base_branch}
    - &git-create {<<: [*git-commit, *git-location], storeType: store_type, isHarnessCodeRepo: is_harness_code_repo}
    - &git-update {<<: *git-commit, connectorRef: connector_ref, filePath: file_path, storeType: store_type, isHarnessCodeRepo: is_harness_code_repo, lastObjectId: last_object_id, lastCommitId: last_commit_id}
    - &git-import {<<: *git-location, branch: branch, isForceImport: is_force_import, isHarnessCodeRepo: is_harness_code_repo}
    - &git-move {<<: [*git-commit, *git-location]}
