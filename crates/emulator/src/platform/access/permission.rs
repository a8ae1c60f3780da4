//! The permissions that Harness had in January 2024. The live service has more.

use heck::ToTitleCase;
use serde_json::{Value, json};

use super::level;
use crate::platform::call::Call;
use crate::platform::error::Result;

pub(super) type Levels = &'static [&'static str];

pub(super) const ACCOUNT: Levels = &["account"];
pub(super) const ABOVE_PROJECTS: Levels = &["account", "organization"];
pub(super) const ANYWHERE: Levels = &["account", "organization", "project"];

pub(super) struct Permission {
    /// A module and a type of object, such as `core_pipeline`.
    pub subject: &'static str,
    pub action: &'static str,
    pub levels: Levels,
}

impl Permission {
    pub fn identifier(&self) -> String {
        format!("{}_{}", self.subject, self.action)
    }

    fn view(&self) -> Value {
        let (_, noun) = self.subject.split_once('_').unwrap_or_default();
        json!({"permission": {
            "identifier": self.identifier(), "name": format!("{} {noun}", self.action).to_title_case(),
            "status": "ACTIVE", "includeInAllRoles": false, "allowedScopeLevels": self.levels,
            "resourceType": noun.to_uppercase(), "action": self.action,
        }})
    }
}

pub(super) fn all() -> impl Iterator<Item = Permission> {
    TABLE.iter().flat_map(|&(subject, actions, levels)| {
        actions.split(' ').map(move |action| Permission {
            subject,
            action,
            levels,
        })
    })
}

pub(super) fn list(call: &mut Call) -> Result {
    let (level, is_unfiltered) = (level(&call.scope()?), call.flag("scopeFilterDisabled"));
    let listed = all().filter(|permission| is_unfiltered || permission.levels.contains(&level));
    call.ok(listed.map(|permission| permission.view()).collect())
}

/// Subjects, their actions, and where those can be given.
#[rustfmt::skip]
const TABLE: &[(&str, &str, Levels)] = &[
    ("ccm_anomalies", "view", ACCOUNT),
    ("ccm_autoStoppingRule", "delete edit view", ACCOUNT),
    ("ccm_budget", "delete edit view", ACCOUNT),
    ("ccm_cloudAssetGovernanceEnforcement", "delete edit view", ACCOUNT),
    ("ccm_cloudAssetGovernanceRule", "delete edit execute view", ACCOUNT),
    ("ccm_cloudAssetGovernanceRuleSet", "delete edit view", ACCOUNT),
    ("ccm_commitmentOrchestrator", "edit view", ACCOUNT),
    ("ccm_costCategory", "delete edit view", ACCOUNT),
    ("ccm_currencyPreference", "edit view", ACCOUNT),
    ("ccm_folder", "delete edit view", ACCOUNT),
    ("ccm_loadBalancer", "delete edit view", ACCOUNT),
    ("ccm_overview", "view", ACCOUNT),
    ("ccm_perspective", "delete edit view", ACCOUNT),
    ("ccm_recommendations", "view", ACCOUNT),
    ("cet_agents", "view", ANYWHERE),
    ("cet_criticalevent", "create delete view", ANYWHERE),
    ("cet_token", "create revoke view", ANYWHERE),
    ("chaos_chaosexperiment", "delete edit execute view", ANYWHERE),
    ("chaos_chaosgameday", "delete edit view", ANYWHERE),
    ("chaos_chaoshub", "delete edit view", ANYWHERE),
    ("chaos_chaosinfrastructure", "delete edit view", ANYWHERE),
    ("chaos_chaossecuritygovernance", "delete edit view", ANYWHERE),
    ("chi_downtime", "delete edit view", ANYWHERE),
    ("chi_monitoredservice", "delete edit toggle view", ANYWHERE),
    ("chi_slo", "delete edit view", ANYWHERE),
    ("code_repo", "delete edit push reportCommitCheck view", ANYWHERE),
    ("core_account", "edit view", ACCOUNT),
    ("core_audit", "view", ANYWHERE),
    ("core_authsetting", "delete edit view", ACCOUNT),
    ("core_connector", "access delete edit view", ANYWHERE),
    ("core_dashboards", "edit view", ABOVE_PROJECTS),
    ("core_delegate", "delete edit view", ANYWHERE),
    ("core_delegateconfiguration", "delete edit view", ANYWHERE),
    ("core_deploymentfreeze", "global manage override", ANYWHERE),
    ("core_environment", "access delete edit view", ANYWHERE),
    ("core_environmentgroup", "access delete edit view", ANYWHERE),
    ("core_file", "access delete edit view", ANYWHERE),
    ("core_governancePolicy", "delete edit view", ANYWHERE),
    ("core_governancePolicySets", "delete edit evaluate view", ANYWHERE),
    ("core_inputset", "delete edit view", ANYWHERE),
    ("core_license", "edit view", ACCOUNT),
    ("core_organization", "delete edit view", ABOVE_PROJECTS),
    ("core_organization", "create", ACCOUNT),
    ("core_pipeline", "delete edit execute view", ANYWHERE),
    ("core_project", "create", ABOVE_PROJECTS),
    ("core_project", "delete edit view", ANYWHERE),
    ("core_resourcegroup", "delete edit view", ANYWHERE),
    ("core_role", "delete edit view", ANYWHERE),
    ("core_secret", "access delete edit view", ANYWHERE),
    ("core_service", "access delete edit view", ANYWHERE),
    ("core_serviceaccount", "delete edit list manageapikey view", ANYWHERE),
    ("core_setting", "edit view", ANYWHERE),
    ("core_smtp", "delete edit view", ACCOUNT),
    ("core_streamingDestination", "delete edit view", ACCOUNT),
    ("core_template", "access copy delete edit view", ANYWHERE),
    ("core_user", "invite manage view", ANYWHERE),
    ("core_usergroup", "manage view", ANYWHERE),
    ("core_variable", "delete edit view", ANYWHERE),
    ("ff_environment", "apiKeyCreate apiKeyDelete apiKeyView edit targetGroupEdit view", ANYWHERE),
    ("ff_featureflag", "delete edit toggle view", ANYWHERE),
    ("ff_target", "view", ANYWHERE),
    ("ff_targetgroup", "delete edit view", ANYWHERE),
    ("gitops_agent", "delete edit view", ANYWHERE),
    ("gitops_application", "delete edit sync view", ANYWHERE),
    ("gitops_cert", "delete edit view", ANYWHERE),
    ("gitops_cluster", "delete edit view", ANYWHERE),
    ("gitops_gpgkey", "delete edit view", ANYWHERE),
    ("gitops_repository", "delete edit view", ANYWHERE),
    ("iac_workspace", "accessstate approve delete deletevariable edit editvariable view", ANYWHERE),
    ("idp_advancedconfiguration", "delete edit view", ACCOUNT),
    ("idp_catalogaccesspolicy", "create delete edit view", ACCOUNT),
    ("idp_idpsettings", "manage", ACCOUNT),
    ("idp_integration", "create delete edit view", ACCOUNT),
    ("idp_layout", "edit view", ACCOUNT),
    ("idp_plugin", "delete edit toggle view", ACCOUNT),
    ("idp_scorecard", "delete edit view", ACCOUNT),
    ("sei_seicollections", "create delete edit view", ANYWHERE),
    ("sei_seiconfigurationsettings", "create delete edit view", ACCOUNT),
    ("sei_seiinsights", "create delete edit view", ANYWHERE),
    ("servicediscovery_networkmap", "create delete edit view", ANYWHERE),
    ("ssca_remediationtracker", "close edit view", ANYWHERE),
    ("sto_exemption", "approve create view", ANYWHERE),
    ("sto_issue", "view", ANYWHERE),
    ("sto_scan", "view", ANYWHERE),
    ("sto_testtarget", "edit view", ANYWHERE),
];
