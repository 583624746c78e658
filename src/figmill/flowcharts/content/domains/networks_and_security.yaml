# Model-written word lists and processes: networks and security.
- name: campus network rollout
  nodes: [ISP Uplink, Edge Router, Firewall, DMZ, Core Switch, Distribution Switch, Access Switch, Fiber Backbone,
    Patch Panel, Wiring Closet, Rack, UPS, SFP Module, Trunk Port, Link Aggregation, Spanning Tree, Staff VLAN,
    Guest VLAN, Voice VLAN, Management Subnet, Default Gateway, OSPF Area, NAT Pool, DHCP Server, IPAM, NTP Server,
    RADIUS, Wireless Controller, Access Point, SSID, Captive Portal, Site Survey, Heat Map, PoE Budget, Desk Phone,
    Printer, Workstation, Wall Jack, Cable Tester, Console Server, Config Template, SNMP Monitor, Syslog, QoS Policy]
  edges: [uplinks to, patches into, trunks, tags, routes to, bridges, powers, leases, relays, translates, filters,
    authenticates, broadcasts, roams to, associates with, tunnels to, bundles, blocks loop, advertises, prioritizes,
    polls, logs to, syncs time, configures, certifies, terminates at, mounts in, isolates, fails over to, surveys,
    single-mode fiber, copper run, ten gigabit, tagged frames, default route, address range, voice traffic, traps,
    signal strength, if link down, if visitor, standby path, redirects to, stacks with]
  groups: [Internet Edge, Core Layer, Access Layer, Wireless, Cabling Plant, Shared Services, Endpoints, Management]
  process:
    - phase: Network Design
      summary: Design the network
      by: Network Architect
      steps:
        - {input: Collect the floor plans, data: Floor plans}
        - Survey the buildings
        - Draw the topology
        - {question: "Within budget?", if_no: [Scale back the design], then: retry, back_to: Draw the topology}
        - Order the equipment
    - phase: Cabling
      summary: Cable the buildings
      by: Cabling Crew
      steps:
        - Mount the racks
        - together: [Pull the fiber, Pull the copper]
        - Test every link
        - {question: "All links pass?", if_no: [Redo the bad connectors], then: retry, back_to: Test every link}
        - {step: Label the ports, optional: true}
    - phase: Configuration
      summary: Configure the switches
      by: Network Engineer
      steps:
        - Install the switches
        - {question: "Firmware current?", if_no: [Upgrade it]}
        - phase: Port Setup
          summary: Assign the VLANs
          steps:
            - Create the VLANs
            - {question: "Who uses the building?", branches: {Staff: Assign the staff VLAN,
                Students: Assign the student VLAN, Visitors: Assign the guest VLAN}}
        - Set up routing
        - {question: "Desk phones in use?", if_yes: [Give voice traffic priority]}
    - phase: Wireless
      summary: Install the Wi-Fi
      by: Network Engineer
      steps:
        - Hang the access points
        - Walk the site with a meter
        - {question: "Signal everywhere?", if_no: [Add access points in the gaps]}
        - {question: "Channels clear?", if_no: [Change the channel plan]}
    - phase: Cutover
      summary: Move the users over
      by: Network Engineer
      steps:
        - {output: Email the cutover notice, data: Cutover notice, optional: true}
        - Switch the users to the new network
        - {question: "Services working?", if_no: [Fall back to the old network], then: stop}
        - Turn on monitoring
        - {step: Remove the old switches, optional: true}

- name: DNS name resolution
  nodes: [Application, Stub Resolver, Hosts File, Search Suffix, OS Cache, Forwarder, Recursive Resolver, Record Cache,
    Negative Cache, Root Hints, Root Server, TLD Server, Authoritative Server, Hidden Primary, Secondary Server,
    Zone File, SOA Record, NS Record, Glue Record, A Record, AAAA Record, CNAME, MX Record, TXT Record, Reverse Zone,
    Wildcard, TTL, Serial Number, Zone Transfer, Registrar, Registry, DNSSEC Validator, Trust Anchor, DS Record,
    Zone Signing Key, RRSIG, NXDOMAIN, SERVFAIL, Anycast Node, DoH Endpoint, Blocklist, Split Horizon View, Query Log,
    Geo Steering]
  edges: [queries, forwards to, refers to, delegates to, answers, caches, expires, aliases, points to, appends, primes,
    signs, validates, vouches for, notifies, transfers to, increments, registers with, publishes, blocks, steers to,
    retries, prefetches, flushes, matches, serves, logs to, overrides, over udp, over tcp, encrypted, referral,
    host address, name servers, key digest, client subnet, cache hit, cache miss, if truncated, on timeout,
    no such name, if internal, reverse lookup, nearest site]
  groups: [Client Side, Recursion, Root and TLD, Zone Hosting, Record Types, Chain of Trust, Registration, Filtering]
  process:
    - phase: Local Lookup
      summary: Look the name up locally
      by: Client
      steps:
        - {input: Read the host name, data: Host name}
        - {question: "Valid name?", if_no: [Report an error], then: stop}
        - {question: "Fully qualified?", if_no: [Append the search domain]}
        - Look in the local cache
        - {question: "Missing from the cache?", if_no: [Use the cached address], then: stop, optional: false}
    - phase: Query
      summary: Query the resolver
      by: Client
      steps:
        - phase: Record Type
          summary: Write the DNS query
          steps:
            - Build the query
            - {question: "Which network?", branches: {IPv4: Ask for an A record, IPv6: Ask for an AAAA record,
                Both: Ask for both records}}
        - {question: "Privacy mode on?", if_yes: [Encrypt the query]}
        - Send it to the resolver
        - {question: "Resolver reachable?", if_no: [Switch to the backup resolver], then: retry,
            back_to: Send it to the resolver}
    - phase: Recursion
      summary: Follow the referrals
      by: Resolver
      steps:
        - {question: "Client permitted?", if_no: [Refuse the query], then: stop}
        - Start at the root servers
        - {step: Ask the current server, unrolled: Ask each server in the chain}
        - {step: Send a reply, by: Name Servers}
        - {question: "Final answer?", if_no: [Follow the referral], then: retry, back_to: Ask the current server}
        - {question: "Name exists?", if_no: [Return a name error], then: stop}
    - phase: Validation
      summary: Validate the answer
      by: Resolver
      steps:
        - {question: "Reply complete?", if_no: [Fetch it again over TCP]}
        - Match the reply to the query
        - {question: "Is it an alias?", if_yes: [Resolve the target name]}
        - Verify the signatures
        - {question: "Signatures valid?", if_no: [Return a server failure], then: stop, optional: false}
    - phase: Answer
      summary: Answer the client
      by: Resolver
      steps:
        - Prepare the response
        - together: [Cache the records, Log the query]
        - {output: Return the address, data: Address}
        - {step: Connect to the host, by: Client}

- name: security incident response
  nodes: [SIEM, EDR Agent, IDS Sensor, Log Collector, Threat Intel Feed, Detection Rule, User Report, Alert Queue,
    Triage, False Positive, Case File, Severity Matrix, Playbook, On-Call Pager, War Room, Asset Inventory,
    Affected Host, Compromised Account, Indicators, Timeline, Memory Capture, Disk Image, Evidence Locker,
    Chain of Custody, Forensic Workstation, Sandbox, Scope Assessment, Host Isolation, Firewall Block, Session Revocation,
    Password Reset, Eradication, Golden Image, Clean Backup, Recovery Plan, Watchlist, Executive Briefing, Regulator,
    Cyber Insurer, Customer Notice, Root Cause, Postmortem, Tabletop Exercise, Risk Register]
  edges: [detects, correlates, enriches, raises, pages, triages, dismisses, escalates to, declares, convenes, scopes,
    isolates, blocks, revokes, resets, captures, hashes, preserves, analyzes, searches for, reconstructs, removes,
    reimages, restores from, monitors, briefs, notifies, documents, tunes, rehearses, telemetry, file hashes,
    sign-in logs, findings, status update, action items, if confirmed, if benign, if data exposed, within 72 hours,
    once contained, all clear, signs for, guides]
  groups: [Detection, Initial Assessment, Containment, Forensics, Cleanup, Recovery, Communications, Lessons Learned]
  process:
    - phase: Detection
      summary: Confirm the incident
      by: SOC Analyst
      steps:
        - {input: Receive the alert, data: Alert}
        - {step: Look up the threat intelligence, optional: true}
        - Examine the logs
        - {question: "Real attack?", if_no: [Close it as a false alarm], then: stop, optional: false}
        - Open an incident
        - {question: "Critical systems hit?", if_yes: [Wake the incident lead]}
    - phase: Containment
      summary: Contain the attack
      by: Incident Lead
      steps:
        - phase: First Response
          summary: Take first measures against the attack
          steps:
            - Identify the type of attack
            - {question: "Which type?", branches: {Malware: Quarantine the files, Stolen login: Disable the account,
                Data theft: Block the destination}}
        - Isolate the affected hosts
        - {question: "Spread stopped?", if_no: [Find the other affected hosts], then: retry,
            back_to: Isolate the affected hosts}
    - phase: Investigation
      summary: Investigate the attack
      by: SOC Analyst
      steps:
        - Secure the evidence
        - together: [Image the disks, Capture the memory]
        - Build a timeline
        - Find the way in
        - {question: "Personal data exposed?", if_yes: [{step: Notify the regulator, by: Incident Lead}]}
    - phase: Recovery
      summary: Recover the systems
      by: IT Operations
      steps:
        - Patch the weakness
        - {question: "Clean backup available?", if_no: [Build a fresh system image]}
        - Restore the hosts
        - {question: "Scan clean?", if_no: [Wipe them again], then: retry, back_to: Restore the hosts}
        - Reset the passwords
        - Reconnect the hosts
    - phase: Lessons Learned
      summary: Review the incident
      by: Incident Lead
      steps:
        - Hold the review meeting
        - {question: "Was it detected quickly?", if_no: [Add a detection rule]}
        - {output: Publish the incident report, data: Incident report, optional: true}
        - {step: Update the playbook, optional: true}
        - Close the incident

- name: single sign-on login
  nodes: [Browser, Client App, Login Page, Identity Provider, Tenant Discovery, User Directory, Password Hash,
    Lockout Counter, Passkey, Security Key, Authenticator App, One-Time Code, Recovery Codes, MFA Challenge,
    Risk Engine, Device Posture, Access Policy, Consent Screen, Scopes, Authorization Endpoint, Redirect URI,
    State Parameter, PKCE Verifier, Authorization Code, Token Endpoint, ID Token, Access Token, Refresh Token,
    Signing Key, Key Set, SAML Assertion, Claims Mapper, Group Membership, Role, Session Cookie, Resource Server,
    Token Introspection, Revocation List, SCIM Connector, HR System, Audit Log, Reset Link, Logout Endpoint, Federation]
  edges: [redirects to, prompts for, submits, looks up, verifies, challenges, approves, denies, locks, assesses,
    steps up, consents to, issues, exchanges for, signs, presents, validates, refreshes, rotates, revokes, maps to,
    grants, trusts, provisions, deactivates, enrolls, records, sets, username, nonce, public key, claims,
    bearer header, risk score, six digits, if new device, if expired, if signed in, on logout, after five tries,
    back channel, calls back, syncs from, scoped to]
  groups: [User Agent, Primary Login, Second Factor, Policy Decision, Token Service, Protected Apps, Account Lifecycle,
    Auditing]
  process:
    - phase: Access Request
      summary: Request access
      by: Application
      steps:
        - {step: Open the application, by: User}
        - Look for a session cookie
        - {question: "Sign-in needed?", if_no: [Show the home page], then: stop, optional: false}
        - Redirect to the identity provider
        - {question: "Application registered?", if_no: [{step: Show an error page, by: Identity Provider}], then: stop}
    - phase: Password Check
      summary: Check the password
      by: Identity Provider
      steps:
        - Show the sign-in form
        - {input: Enter the credentials, data: Credentials, by: User}
        - {question: "Password correct?", if_no: [Show a warning], then: retry, back_to: Enter the credentials}
        - {question: "Account active?", if_no: [Deny access], then: stop}
        - {question: "Password still in date?", if_no: [Have it changed]}
    - phase: Second Factor
      summary: Verify a second factor
      by: Identity Provider
      steps:
        - {question: "Second factor enrolled?", if_no: [Enroll one now]}
        - phase: Challenge
          summary: Send a challenge
          steps:
            - Look up the user's method
            - {question: "Which method?", branches: {App: Send a push prompt, Text: Send a code,
                Security key: Ask for a touch}}
        - {step: Respond to the challenge, by: User}
        - {question: "Response valid?", if_no: [Issue a new challenge], then: retry, back_to: Respond to the challenge}
    - phase: Token Issue
      summary: Issue the token
      by: Identity Provider
      steps:
        - Load the user's record
        - together: [Fetch the groups, Fetch the profile]
        - Sign the token
        - {step: Log the sign-in, optional: true}
        - Redirect back to the application
    - phase: Session Start
      summary: Start the session
      by: Application
      steps:
        - Verify the token
        - {question: "Token valid?", if_no: [Reject the sign-in], then: stop, optional: false}
        - {question: "First visit?", if_yes: [Create a local profile]}
        - Set the session cookie
        - {output: Show the dashboard, data: Dashboard}

- name: TLS certificate lifecycle
  nodes: [Root CA, Intermediate CA, Registration Authority, HSM, Key Ceremony, Certificate Policy, Issuance Profile,
    Private Key, Public Key, CSR, Common Name, SAN List, ACME Client, Order, DNS Challenge, HTTP Challenge, CAA Record,
    Domain Validation, Organization Vetting, Pre-Issuance Linter, Precertificate, Transparency Log, Leaf Certificate,
    Wildcard Certificate, Client Certificate, Chain Bundle, Serial Number, Validity Period, Secrets Vault, Deploy Hook,
    Web Server, Load Balancer, Handshake, Cipher Suite, Trust Store, Browser, OCSP Responder, CRL, Revocation Request,
    Discovery Scan, Inventory, Expiry Monitor, Renewal Timer, Compliance Audit]
  edges: [generates, signs, cross-signs, requests, proves control, validates, vets, authorizes, lints, issues, logs to,
    chains to, bundles, stores in, protects, installs on, reloads, presents, negotiates, trusts, staples, checks status,
    revokes, lists, renews, rekeys, discovers, tracks, audits, constrains, challenge token, fingerprint, host names,
    signed timestamp, reason code, pem file, if compromised, if expired, 30 days left, kept offline, mutual tls,
    replaces, warns, covers]
  groups: [Trust Hierarchy, Key Management, Enrollment, Validation, Issuance, Deployment, Status Services, Oversight]
  process:
    - phase: Request
      summary: Request a certificate
      by: Site Administrator
      steps:
        - {input: List the host names, data: Host names}
        - Generate a key pair
        - {question: "Key strong enough?", if_no: [Choose a longer key], then: retry, back_to: Generate a key pair}
        - {question: "Many subdomains?", if_yes: [Add a wildcard name]}
        - Submit the signing request
    - phase: Domain Validation
      summary: Prove control of the domain
      by: Certificate Authority
      steps:
        - {question: "Allowed to issue for this domain?", if_no: [Refuse the request], then: stop}
        - phase: Challenge
          summary: Set a challenge for the owner
          steps:
            - Create a challenge token
            - {question: "Which method?", branches: {HTTP: Have it placed on the web server,
                DNS: Have it placed in a TXT record, Email: Have it confirmed by email}}
        - {step: Look for the token, unrolled: Verify the token}
        - {question: "Token confirmed?", if_no: [Wait a minute], then: retry, back_to: Look for the token}
    - phase: Issuance
      summary: Issue the certificate
      by: Certificate Authority
      steps:
        - Build the certificate
        - Submit it to the public logs
        - Sign it
        - {output: Return the certificate, data: Certificate}
        - {step: Send the invoice, optional: true}
    - phase: Deployment
      summary: Deploy the certificate
      by: Site Administrator
      steps:
        - Download the files
        - together: [Install on the web servers, Install on the load balancer]
        - Reload the services
        - Test the handshake
        - {question: "Chain trusted?", if_no: [Add the intermediate certificate], then: retry,
            back_to: Test the handshake}
        - {question: "Old protocols off?", if_no: [Disable them]}
    - phase: Expiry Watch
      summary: Watch for expiry
      by: Monitoring
      steps:
        - Add it to the inventory
        - {question: "Key still secret?", if_no: [Revoke the certificate], then: stop}
        - {step: Read the expiry date, unrolled: Watch the expiry date until a month is left}
        - {question: "Under 30 days left?", if_no: [Wait a day], then: retry, back_to: Read the expiry date}
        - Open a renewal ticket
        - {output: Email a reminder, data: Reminder, optional: true}

- name: vulnerability and patch management
  nodes: [Asset Inventory, Discovery Scan, Scan Window, Network Scanner, Endpoint Agent, SBOM, CVE Feed,
    Vendor Advisory, Disclosure Inbox, Finding, Deduplication, False Positive, CVSS Score, Exploit Likelihood,
    Asset Criticality, Internet Exposure, Risk Ranking, Remediation Ticket, Due Date, Exception Request,
    Compensating Control, Risk Register, Patch Catalog, Update Server, Firmware, Hotfix, Test Lab, Change Request,
    Change Board, Maintenance Window, Snapshot, Pilot Ring, Broad Ring, Server Fleet, Laptops, Legacy System, Reboot,
    Health Check, Backout Plan, Rescan, Base Image, Hardening Baseline, Aging Report, Compliance Dashboard]
  edges: [discovers, scans, matches, affects, reports, merges, confirms, suppresses, scores, weights, ranks, assigns to,
    mitigates, accepts risk, defers, downloads, tests in, approves, schedules, deploys to, patches, restarts, reverts,
    verifies, closes, reopens, supersedes, hardens, retires, escalates to, package list, fixed version, severity,
    evidence, sign-off, days open, if critical, if overdue, no fix yet, end of life, monthly, out of band, bakes into,
    promotes to]
  groups: [Asset Discovery, Intelligence, Assessment, Prioritization, Change Control, Deployment Rings, Verification,
    Governance]
  process:
    - phase: Scanning
      summary: Scan for vulnerabilities
      by: Security Team
      steps:
        - {input: Load the asset list, data: Asset list, optional: true}
        - Run the scanner
        - {question: "All hosts reached?", if_no: [Fix the scan credentials], then: retry, back_to: Run the scanner}
        - Collect the findings
        - {step: Merge the duplicates, optional: true}
    - phase: Prioritization
      summary: Prioritize the finding
      by: Security Team
      steps:
        - Verify the top finding
        - {question: "Is it real?", if_no: [Mark it as a false positive], then: stop, optional: false}
        - phase: Deadline
          summary: Set a deadline
          steps:
            - Score the severity
            - {question: "How severe?", branches: {Critical: Allow two days, High: Allow two weeks,
                Low: Allow three months}}
        - {question: "Exploited in the wild?", if_yes: [Add a firewall rule for now]}
        - Assign it to the owner
    - phase: Patch Testing
      summary: Test the patch
      by: System Owner
      steps:
        - {question: "Patch released?", if_no: [Check the vendor's site tomorrow], then: wait}
        - Download the patch
        - {question: "Signature valid?", if_no: [Discard it and alert the vendor], then: stop}
        - Install it in staging
        - Run the regression tests
        - {question: "Tests pass?", if_no: [Adapt the configuration], then: retry, back_to: Run the regression tests}
    - phase: Rollout
      summary: Roll out the patch
      by: System Owner
      steps:
        - {step: Approve the change, by: Change Board}
        - together: [Back up the servers, Warn the users]
        - Install the patch in production
        - {question: "Restart needed?", if_yes: [Reboot the servers]}
        - {question: "Services healthy?", if_no: [Restore the backup], then: stop}
    - phase: Verification
      summary: Verify the fix
      by: Security Team
      steps:
        - Scan the servers again
        - {question: "Fixed on every server?", if_no: [{step: Patch the missed ones, by: System Owner}]}
        - Close the finding
        - {output: Send the compliance report, data: Compliance report, optional: true}

- name: inbound email filtering
  nodes: [Sending Server, MX Record, Mail Gateway, SMTP Listener, STARTTLS, Rate Limiter, IP Reputation, Greylist,
    Allowlist, Blocklist, Recipient Lookup, Envelope, Headers, SPF Check, DKIM Verifier, DMARC Policy, MIME Parser,
    Attachment Filter, Archive Unpacker, Antivirus, Sandbox, Link Scanner, URL Rewriter, Lookalike Detector,
    Spam Classifier, Content Rules, Verdict Engine, Warning Banner, Delivery Queue, Mailbox Server, Inbox, Junk Folder,
    Quarantine, Daily Digest, Release Request, Bounce Notice, Report Button, Abuse Mailbox, Message Recall,
    Training Corpus, Message Trace, Journal, Aggregate Report, Postmaster]
  edges: [connects to, encrypts, throttles, looks up, defers, accepts, rejects, verifies, aligns with, parses, unpacks,
    strips, scans, opens in, rewrites, classifies, scores, tags, holds in, releases, delivers to, bounces, relays,
    reports, retracts, retrains, journals, traces, sender address, signature, attachments, links, message body,
    spam score, file hash, if clean, if infected, if external, if bulk, unknown user, soft fail, on click,
    exempts, summarizes]
  groups: [Connection Checks, Sender Authentication, Content Analysis, Malware Defense, Disposition, Mailboxes,
    User Reporting, Administration]
  process:
    - phase: Connection
      summary: Accept the connection
      by: Mail Gateway
      steps:
        - Answer the sending server
        - Look up its reputation
        - {question: "Reputation good?", if_no: [Drop the connection], then: stop, optional: false}
        - {question: "Under the rate limit?", if_no: [Make the sender wait], then: wait}
        - {question: "Recipient exists?", if_no: [Bounce the message], then: stop}
        - {input: Receive the message, data: Message}
    - phase: Sender Checks
      summary: Authenticate the sender
      by: Mail Gateway
      steps:
        - Read the headers
        - together: [Check SPF, Verify the DKIM signature]
        - Apply the domain's policy
        - {question: "Sender authentic?", if_no: [Reject the message], then: stop, optional: false}
    - phase: Malware Scan
      summary: Scan for malware
      by: Content Scanner
      steps:
        - Extract the attachments
        - {question: "Any archives?", if_yes: [Unpack them]}
        - {step: Scan the next file, unrolled: Scan every file}
        - {question: "All files scanned?", then: retry, back_to: Scan the next file}
        - {question: "All clean?", if_no: [Quarantine the message], then: stop, optional: false}
        - {step: Rewrite the links, optional: true}
    - phase: Spam Scoring
      summary: Score the message
      by: Content Scanner
      steps:
        - Run the spam classifier
        - {question: "Sender in the contacts?", if_yes: [Lower the score]}
        - phase: Verdict
          summary: Tag it for a folder
          steps:
            - Compare the score with the limits
            - {question: "What is it?", branches: {Normal: Tag it for the inbox, Bulk: Tag it as a promotion,
                Spam: Tag it as junk}}
    - phase: Delivery
      summary: Deliver the message
      by: Mailbox Server
      steps:
        - {question: "From outside the company?", if_yes: [Add a warning banner]}
        - {question: "Mailbox has room?", if_no: [Hold it and try later], then: wait}
        - Store the message
        - {output: Send a notification, data: Notification, optional: true}
        - Log the delivery

- name: BGP peering and transit
  nodes: [Autonomous System, Border Router, Route Reflector, Transit Provider, Peer Network, Customer Network,
    Internet Exchange, Route Server, Peering LAN, Cross Connect, Meet-Me Room, Letter of Authorization,
    Peering Policy, Regional Registry, Address Block, Routing Registry, ROA, RPKI Validator, Prefix List, Bogon Filter,
    Max-Prefix Limit, Import Policy, Export Policy, Route Map, eBGP Session, iBGP Mesh, Hold Timer, BFD, AS Path,
    Local Preference, MED, Community Tag, Next Hop, Best Path Selection, RIB, FIB, Aggregate Route, Default Route,
    Flap Damping, Blackhole Route, Scrubbing Center, Flow Collector, Looking Glass, NOC]
  edges: [peers with, buys transit, announces, withdraws, originates, reflects to, imports, exports, filters, prepends,
    prefers, tags, aggregates, validates, authorizes, allocates, registers in, installs in, resolves, dampens,
    diverts to, discards, samples, patches to, tears down, drains, limits, converges, keepalive, open message,
    route update, full table, customer routes, more specific, flow records, settlement-free, backup path, if invalid,
    if tied, on link loss, shortest path, lowest metric, queries, alerts]
  groups: [Upstreams, Exchange Fabric, Network Edge, Backbone, Routing Policy, Origin Security, Path Attributes,
    Traffic Monitoring]
  process:
    - phase: Peering Agreement
      summary: Agree to peer
      by: Peering Manager
      steps:
        - {input: Read the traffic statistics, data: Traffic statistics, optional: true}
        - Pick a network to peer with
        - Send a peering request
        - {question: "Request accepted?", if_no: [Keep using transit], then: stop, optional: false}
        - Exchange the technical details
    - phase: Physical Link
      summary: Set up the link
      by: Network Engineer
      steps:
        - phase: Connection Type
          summary: Order a port
          steps:
            - Estimate the traffic
            - {question: "How much?", branches: {Little: Use the exchange's shared switch,
                A lot: Order a private fiber, Huge: Order several bundled fibers}}
        - Connect the port
        - Measure the light level
        - {question: "Signal good?", if_no: [Clean the connectors], then: retry, back_to: Measure the light level}
        - Assign the addresses
    - phase: Session Setup
      summary: Bring up the session
      by: Network Engineer
      steps:
        - Define the neighbor
        - together: [Build the inbound filter, Build the outbound filter]
        - Set a prefix limit
        - {question: "Password agreed?", if_yes: [Configure it]}
        - Enable the session
        - {question: "Session established?", if_no: [Correct the settings], then: retry, back_to: Enable the session}
    - phase: Route Exchange
      summary: Exchange the routes
      by: Network Engineer
      steps:
        - Announce our prefixes
        - Receive their prefixes
        - {question: "Count under the limit?", if_no: [Shut the session down], then: stop}
        - {question: "All origins valid?", if_no: [Drop the invalid routes]}
        - Prefer the new routes over transit
    - phase: Monitoring
      summary: Monitor the link
      by: Operations Center
      steps:
        - Graph the traffic
        - {question: "Link has headroom?", if_no: [Shift some traffic back to transit]}
        - Set the alarms
        - {step: Update the peering register, optional: true}
        - {output: Send the go-live notice, data: Go-live notice, optional: true}

- name: remote access VPN
  nodes: [Remote Laptop, Home Router, Hotel Wi-Fi, Captive Portal, VPN Client, Connection Profile, Device Certificate,
    Device Manager, Virtual Adapter, Kill Switch, Public Internet, NAT Traversal, Perimeter Firewall, VPN Gateway,
    Standby Gateway, Key Exchange, Security Association, Session Keys, IPsec Tunnel, TLS Fallback, RADIUS Server,
    Directory, MFA Prompt, Posture Check, Disk Encryption, Remediation Network, Group Policy, Address Pool,
    Split Tunnel, Route Table, Internal DNS, Access List, Jump Host, File Server, Intranet, Remote Desktop, Web Proxy,
    MTU, Dead Peer Detection, Rekey Timer, Idle Timeout, Accounting Log, License Pool, Contractor Portal]
  edges: [dials, initiates, proposes, negotiates, derives, authenticates, presents, prompts, inspects, quarantines,
    authorizes, leases, pushes, encapsulates, encrypts, decrypts, tunnels through, routes to, resolves, permits,
    denies, proxies, fragments, rekeys, reconnects, disconnects, fails over to, enrolls, logs to, keepalive,
    inner address, cipher list, health report, group name, office traffic, web traffic, bytes sent, if udp blocked,
    if noncompliant, when idle, on tunnel drop, every hour, goes direct, counts against]
  groups: [Remote Site, Endpoint Software, Transport, Perimeter, Identity Checks, Session Policy, Office Network,
    Accounting]
  process:
    - phase: Connecting
      summary: Contact the gateway
      by: VPN Client
      steps:
        - {step: Start the client, by: Employee}
        - {question: "Internet available?", if_no: [Wait for the network], then: wait}
        - {question: "Client up to date?", if_no: [Install the update]}
        - Contact the nearest gateway
        - {question: "Gateway answers?", if_no: [Switch to another port], then: retry,
            back_to: Contact the nearest gateway}
        - {question: "Its certificate valid?", if_no: [Abort with a warning], then: stop}
    - phase: Authentication
      summary: Authenticate the user
      by: Gateway
      steps:
        - {input: Enter the password, data: Password, by: Employee}
        - {question: "Password right?", if_no: [Show an error], then: retry, back_to: Enter the password}
        - {step: Approve the phone prompt, by: Employee}
        - {question: "Allowed remote access?", if_no: [Deny the connection], then: stop}
    - phase: Device Check
      summary: Check the device
      by: Gateway
      steps:
        - Request a health report
        - together: [{step: Check the disk encryption, by: VPN Client}, {step: Check the antivirus, by: VPN Client}]
        - Evaluate the report
        - {question: "Device compliant?", if_no: [Send it to the repair portal], then: stop, optional: false}
    - phase: Tunnel Setup
      summary: Build the tunnel
      by: Gateway
      steps:
        - Negotiate the keys
        - Assign an internal address
        - phase: Access Rights
          summary: Grant the access rights
          steps:
            - Look up the user's group
            - {question: "Which group?", branches: {Staff: Open the office network, Admin: Open the server network,
                Contractor: Open one application}}
        - {question: "Split tunnel allowed?", if_yes: [Exclude internet traffic]}
        - {output: Show the connected status, data: Connected status, optional: true, by: VPN Client}
    - phase: Working Session
      summary: Work over the tunnel
      by: Employee
      steps:
        - Use the company's systems
        - {question: "Keys still fresh?", if_no: [{step: Renew the keys, by: VPN Client}]}
        - {question: "Finished working?", then: retry, back_to: Use the company's systems}
        - Disconnect
        - {step: Log the session, optional: true, by: Gateway}

- name: content delivery network
  nodes: [Viewer, Geo DNS, Anycast Address, Point of Presence, DDoS Filter, Load Balancer, Edge Server, TLS Terminator,
    WAF, Bot Manager, Rate Limiter, Signed URL, Geo Restriction, Edge Function, Redirect Rules, Cache Key, Hash Ring,
    Memory Cache, Disk Cache, Eviction Policy, Regional Tier, Origin Shield, Request Collapser, Private Backbone,
    Origin Server, Backup Origin, Object Storage, Health Checker, Cache-Control Header, ETag, Stale Copy, Compressor,
    Image Resizer, Video Segment, Playlist, Prefetcher, Purge API, Surrogate Key, Config Distributor, Error Page,
    Access Log, Hit Ratio, Usage Billing, Real User Monitoring]
  edges: [requests, steers to, terminates, inspects, challenges, throttles, blocks, verifies, rewrites, redirects to,
    hashes to, looks up, serves, fills from, collapses, revalidates, evicts, promotes to, purges, prefetches,
    compresses, resizes, shields, probes, fails over to, propagates, meters, logs to, absorbs, cache hit, cache miss,
    not modified, byte range, max age, static assets, dynamic content, client location, if stale, if origin down,
    if popular, on publish, least recent, nearest site, timing beacon]
  groups: [Traffic Steering, Edge Security, Request Logic, Cache Hierarchy, Origins, Media Optimization, Control Plane,
    Analytics]
  process:
    - phase: Routing
      summary: Reach an edge server
      by: Browser
      steps:
        - Resolve the site's name
        - Pick the nearest edge
        - {question: "Edge healthy?", if_no: [Rule that edge out], then: retry, back_to: Pick the nearest edge}
        - Open a secure connection
        - {output: Send the request, data: Request}
    - phase: Request Filtering
      summary: Filter the request
      by: Edge Server
      steps:
        - Parse the request
        - together: [Apply the firewall rules, Count the client's requests]
        - Decide on access
        - {question: "Request allowed?", if_no: [Return an error page], then: stop, optional: false}
        - {question: "Looks like a bot?", if_yes: [Have it pass a challenge]}
    - phase: Cache Lookup
      summary: Look in the cache
      by: Edge Server
      steps:
        - {step: Strip the tracking parameters, optional: true}
        - Build the cache key
        - Search the cache
        - {question: "Missing or stale?", if_no: [Serve the cached copy], then: stop, optional: false}
    - phase: Origin Fetch
      summary: Fetch from the origin
      by: Origin Server
      steps:
        - {step: Forward the request, by: Edge Server}
        - {question: "Origin responding?", if_no: [{step: Switch to the standby origin, by: Edge Server}], then: retry,
            back_to: Forward the request}
        - Look up the file
        - {question: "File exists?", if_no: [Return not found], then: stop}
        - Send the file to the edge
    - phase: Response
      summary: Serve the file
      by: Edge Server
      steps:
        - phase: Optimization
          summary: Optimize the file
          steps:
            - Read the content type
            - {question: "Which type?", branches: {Text: Compress it, Image: Resize it, Video: Cut it into chunks}}
        - {question: "Cacheable?", if_yes: [Store a copy]}
        - Send the response
        - {step: Display the content, by: Browser}
        - {output: Write the access log, data: Access log, optional: true}
