use super::*;

pub(in crate::platform) static PLAYBOOK: Kind = Kind {
    name: "playbook",
    routes: &[
        ("GET /iacm/api/{scope}/ansible/playbook", list),
        ("POST /iacm/api/{scope}/ansible/playbook", crud::create),
        ("GET /iacm/api/{scope}/ansible/playbook/{id}", crud::get),
        (
            "PUT /iacm/api/{scope}/ansible/playbook/{id}",
            update_silently,
        ),
        (
            "DELETE /iacm/api/{scope}/ansible/playbook/{id}",
            crud::delete,
        ),
    ],
    parse: |call| {
        let optional = "tags repository repository_branch repository_commit repository_connector \
            ansible_galaxy ansible_galaxy_requirements_file vars env_vars";
        identified(call, "name repository_path", optional)
    },
    // Variables arrive as objects, and leave as JSON within a string.
    view: |call, playbook| {
        let mut shown = view(call, playbook);
        for name in ["vars", "env_vars"] {
            if let Some(variables) = shown.get_mut(name) {
                *variables = variables.to_string().into();
            }
        }
        shown
    },
    ..SERVICE
};
