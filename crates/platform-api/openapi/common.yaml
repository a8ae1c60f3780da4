# What the families' files share. Each of them is read as a continuation of this one, so it may use
# the anchors below, and adds only `paths`.
#
# No operation declares the key, the account or the scope, and a /v1 or /iacm path leaves out
# /orgs/{org}/projects/{project}: the client adds them. These keys, on an operation or on its path,
# tell it how:
#
#   x-about         What Harness's messages call the object and its parents. "X does not exist" means
#                   "gone" only if X is one of these, the organization or the project.
#   x-scope         The deepest level that the operation takes: account, org or project (the default).
#   x-address       The service's own names for the account, the organization and the project, as far as
#                   it takes them. A name with a hyphen is a header, and any other is in the query.
#                   A value that goes under two names has a space between them.
#   x-git           The parameters that come from `Git`, each with its field.
#   x-paging        The parameters for the number and the size of a page. The client reads every page.
#   x-read-only     A POST that changes nothing.
#   x-secret-reply  The reply holds a credential.
#   x-routing-id    The account is also sent as `routingId`.
#   x-by-hand       The method is in src/files.rs, since its body cannot be generated.
openapi: 3.0.3
info: {title: Harness NextGen, version: "1"}

components:
  schemas:
    ObjectReply: {type: object, required: [data], properties: {data: {type: object}}}
    ArrayReply: {type: object, required: [data], properties: {data: &objects {type: array, items: {type: object}}}}
    TextReply: {type: object, required: [data], properties: {data: {type: string}}}
    PageReply: {type: object, required: [data], properties: {data: {$ref: "#/components/schemas/Page"}}}
    Page: {type: object, required: [content], properties: {content: *objects}}
    ResourceReply: {type: object, required: [resource], properties: {resource: {type: object}}}
    ResourcesReply: {type: object, required: [resource], properties: {resource: *objects}}

x-anchors:
  schemas:
    - &text {type: string}
    - &texts {type: array, items: {type: string}}
    - &flag {type: boolean}
  parameters:
    - &identifier {name: identifier, in: path, required: true, schema: *text}
    - &identifiers {name: identifiers, in: query, schema: *texts}
    - &search {name: searchTerm, in: query, schema: *text}
    - &force {name: forceDelete, in: query, schema: *flag}
  bodies:
    - &json {required: true, content: {application/json: {schema: {type: object}}}}
    - &json-objects {required: true, content: {application/json: {schema: *objects}}}
    - &json-texts {required: true, content: {application/json: {schema: *texts}}}
    - &yaml {required: true, content: {application/yaml: {schema: *text}}}
    - &form {required: true, content: {multipart/form-data: {schema: {type: object}}}}
  responses:
    - &done {2XX: {description: Nothing of use}}
    - &object {2XX: {description: An object, content: {application/json: {schema: {$ref: "#/components/schemas/ObjectReply"}}}}}
    - &array {2XX: {description: Objects, content: {application/json: {schema: {$ref: "#/components/schemas/ArrayReply"}}}}}
    - &string {2XX: {description: Text, content: {application/json: {schema: {$ref: "#/components/schemas/TextReply"}}}}}
    - &page {2XX: {description: A page, content: {application/json: {schema: {$ref: "#/components/schemas/PageReply"}}}}}
    - &resource {2XX: {description: An object, content: {application/json: {schema: {$ref: "#/components/schemas/ResourceReply"}}}}}
    - &resources {2XX: {description: Objects, content: {application/json: {schema: {$ref: "#/components/schemas/ResourcesReply"}}}}}
    - &bare-object {2XX: {description: An object, content: {application/json: {schema: {type: object}}}}}
    - &bare-array {2XX: {description: Objects, content: {application/json: {schema: *objects}}}}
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
