# Classes of the Diagrams package, by the set that one figure draws from, and what each shows: a subject of
# icon_subjects.yaml, or nothing in particular. None has lettering, which no label would list.
aws:
  aws.compute: {EC2: chip, ECS: neutral, Batch: neutral, Fargate: neutral, Lightsail: neutral}
  aws.database: {RDS: database, Dynamodb: database, Redshift: database, Aurora: database, ElastiCache: cache}
  aws.storage: {S3: container, Backup: neutral}
  aws.analytics: {Athena: search, Glue: filter, Kinesis: neutral, Quicksight: chart, EMR: neutral}
  aws.integration: {SQS: neutral, StepFunctions: neutral, Eventbridge: neutral}
  aws.security: {IAM: lock, Shield: protection, KMS: key, Inspector: search}
  aws.ml: {Sagemaker: learning, Comprehend: document, Forecast: chart}
azure:
  azure.general: {Backlog: list, Browser: screen, Bug: bug, Cache: cache, Controls: neutral, Cubes: neutral,
    Dashboard: chart, Developertools: tools, File: document, Files: document, FolderBlank: archive, Gear: machine,
    Image: picture, Location: place, Media: camera, Mobile: phone, Module: neutral, Power: power, Scheduler: time,
    Search: search, Tag: tag, Toolbox: tools, Workbooks: book, Versions: neutral, Resource: neutral,
    Servicehealth: health, AllResources: neutral, Extensions: neutral, Workflow: neutral, ResourceGroups: neutral,
    LoadTest: laboratory, Subscriptions: key, Usericon: person, Twousericon: people,
    ProductionReadyDatabase: database}
gcp:
  gcp.compute: {AppEngine: neutral, ComputeEngine: chip, GPU: chip, KubernetesEngine: neutral, Run: neutral}
  gcp.database: {Bigtable: neutral, Datastore: neutral, Firestore: neutral, Memorystore: cache, SQL: database}
  gcp.network: {Armor: protection, DNS: server, FirewallRules: firewall, ExternalIpAddresses: neutral}
  gcp.analytics: {Bigquery: search, Composer: neutral, DataFusion: neutral, Datalab: laboratory}
  gcp.ml: {AIPlatform: learning, SpeechToText: sound, TPU: chip, VisionAPI: camera}
# Dark outlines, for light pages only.
outline:
  aws.general: {Client: screen, Disk: neutral, Forums: neutral, GenericDatabase: database, GenericFirewall: firewall,
    GenericOfficeBuilding: building, InternetAlt1: internet, MobileClient: phone, Multimedia: video, SamlToken: key,
    SDK: neutral, SslPadlock: lock, Toolkit: tools, TraditionalServer: server, User: person, Users: people}
  oci.monitoring: {Alarm: alarm, Search: search, Telemetry: chart, HealthCheck: health}
  oci.security: {KeyManagement: key, Encryption: lock}
  oci.governance: {Audit: document, Groups: people, Policies: law, Tagging: tag}
